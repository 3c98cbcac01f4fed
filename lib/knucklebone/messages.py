"""The long messages of the code that every roll loads. They take no heap until one is raised."""

from .paths import TOGETHER

ANOTHER_RELEASE = "another release packed this; flash again"
DIVIDES_BY_ZERO = "this divides by zero; use max(1, ...) for the divisor"
NO_MIDDLE = "%d dice have no middle %d; keep one more or fewer"
NO_TABLE = "it has no entries; a + joins only random tables"
OVER_A_BILLION = "a total could pass a billion, the limit; use smaller numbers"
TOO_MANY_DICE = "this throws over %d dice, the limit; use fewer"
TOO_MANY_FACES = "over %d faces to work out; compare the die instead"
UNCOVERED = "a roll can land outside the bands; open the ends, as in '3 or less' and '10 or more'"


def no_such_setting(system: str, is_notation: bool, name: str, names: list[str]) -> str:
    if TOGETHER in system and not is_notation:
        return f"the first table has no setting '{name}'; put the one that has it first"
    return f"{system} has no setting '{name}'; it has " + (", ".join(names) or "no settings")
