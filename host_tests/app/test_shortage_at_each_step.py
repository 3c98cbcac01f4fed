"""A MemoryError at any step of a press changes nothing: no press is lost, and none is doubled.

A step is a call of the firmware's or the engine's code. Of the calls that are made from one
place by one chain of callers, as in a loop, the first and the last are tried.
"""

import random
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

import knucklebone
import knucklebone_app
from host_tests.app.evening import Dice, all_about, write_party
from host_tests.app.player import MACROPAD, Player, write_files

OURS = tuple(f"{Path(package.__file__).parent}/" for package in (knucklebone, knucklebone_app))
SAMPLE = 3  # steps of each press


class Press(NamedTuple):
    system: str
    before: str
    button: str
    shows: str
    faces: tuple = ()
    files: str = ""
    board: str = "pybadge"


def menu(row):
    rows = "systems history counters secrets saved fairness options check about help more".split()
    at = [*rows, "initiative"].index(row)
    return "menu " + ("down " * at if at < 6 else "up " * (12 - at))


LOST_DUEL = (1,) * 5 + (2,) * 5
NO_SIXES = (2, 3, 4, 5, 2)
ORDER = menu("initiative") + "roll "
WOUNDED = ORDER + "roll roll roll "
BRAWL = (20, 3, 2, 4, 5, 6, 6, 15, 5)  # initiative, the goblins' hit points, and a hit for 5
PRESSES = {
    "roll": Press("d20", "roll", "roll", "#2"),
    "roll plain dice": Press("plain-dice", "", "roll", "#1"),
    "roll a mob": Press("d20", "back menu action", "roll", " HIT #1", files="party"),
    "turn a dial": Press("d20", "roll", "up", "Bonus +1"),
    "turn a dial of dice": Press("plain-dice", "", "down", "1d12"),
    "nudge a preset": Press("d20", "back action", "up", "Axe", files="axe"),
    "move between dials": Press("d20", "", "right", "DC"),
    "move in a list": Press("d20", "menu", "down", "Menu"),
    "open the menu": Press("d20", "", "menu", "Menu"),
    "open the chart": Press("d20", "", "action:hold", "%"),
    "open the presets": Press("d20", "", "back", "Axe", files="axe"),
    "open the systems": Press("d20", menu("systems"), "roll", "Systems"),
    "open the history": Press("d20", "roll " + menu("history"), "roll", "#1"),
    "open the counters": Press("grog", menu("counters"), "roll", "Salt"),
    "open the saved presets": Press("d20", menu("saved"), "roll", "Saved presets"),
    "open the fairness test": Press("d20", menu("fairness"), "roll", "Fairness"),
    "open the options": Press("d20", menu("options"), "roll", "Animation"),
    "open a page": Press("d20", menu("help"), "roll", "d20"),
    "open this roll": Press("d20", "roll", "action", "This roll"),
    "open the pick of dice": Press("vampire5", "roll", "action", "again", NO_SIXES),
    "go back": Press("d20", "roll menu", "back", "#1"),
    "choose a system": Press("d20", menu("systems") + "roll down down", "roll", "Start"),
    "choose a preset": Press("d20", "back", "roll", "Axe", files="axe"),
    "put a preset away": Press("d20", "back roll back", "back", "d20 check", files="axe"),
    "keep it in front": Press("d20", "back roll up back", "back:hold", "Axe", files="axe"),
    "turn to the side rolls": Press("d20", "back menu", "menu", "Damage"),
    "save a preset": Press("d20", "back", "roll", "Saved as preset 1"),
    "press a preset's key": Press("d20", "preset1", "preset1", "#1", board=MACROPAD),
    "take an offer": Press("grog-opposed", "roll", "action", "Undo", LOST_DUEL),
    "undo an offer": Press("grog-opposed", "roll action", "action", "Take 5", LOST_DUEL),
    "take a second chance": Press("year-zero", "roll", "action", "#2", NO_SIXES),
    "pick a die": Press("vampire5", "roll action", "up", "Throw 2 again", NO_SIXES),
    "throw picked dice": Press("vampire5", "roll action", "roll", "#2", NO_SIXES),
    "draw a card": Press("cards", "roll", "roll", "52 cards left", files="party"),
    "keep secrets": Press("d20", menu("secrets"), "roll", "Secrets: on"),
    "reveal": Press("d20", menu("secrets") + "roll back roll", "action", "Hide"),
    "change a counter": Press("grog", menu("counters") + "roll", "left", "8"),
    "turn a counter's dial": Press("grog", "left", "down", "Salt 8"),
    "change an option": Press("d20", menu("options") + "roll down", "roll", "Animation off"),
    "roll initiative": Press("d20", menu("initiative"), "roll", "Goblin 3", files="fight"),
    "pass the turn": Press("d20", menu("initiative") + "roll", "right", "★", files="fight"),
    "open a turn": Press("d20", ORDER, "roll", "Axe", BRAWL, "brawl"),
    "change the target": Press("d20", ORDER + "roll", "right", "Goblin 2", BRAWL, "brawl"),
    "attack": Press("d20", ORDER + "roll", "roll", "to Goblin 1", BRAWL, "brawl"),
    "deal its damage": Press("d20", ORDER + "roll roll", "roll", "1 4/9", BRAWL, "brawl"),
    "undo a wound": Press(
        "d20", WOUNDED + "down down down", "roll", "Goblin 1 9/9", BRAWL, "brawl"
    ),
    "mark a share": Press("d20", ORDER + "roll roll back", "right", "whole -5", BRAWL, "brawl"),
    "share damage": Press("d20", ORDER + "roll roll back left", "roll", "down", BRAWL, "brawl"),
    "change a number": Press("d20", ORDER + "action", "left", "19", BRAWL, "brawl"),
    "sit out": Press("d20", ORDER + "up up roll", "roll", "Ann sits out", BRAWL, "brawl"),
    "add foes": Press("d20", ORDER + "roll up", "roll", "Foe 1"),
    "deal a new round": Press("d20", ORDER + "right", "right", "round 2", files="deal"),
    "read a house rule": Press(
        "d20", menu("systems") + "roll up up up", "roll", "Zed", files="rule"
    ),
}


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    new = tmp_path_factory.mktemp
    fight = "[Ann]\nInitiative = 1d20+3\n[Goblin]\nInitiative = 3x 1d20+2\n"
    brawl = "[Ann]\nAxe = dnd5e damage_dice=1\nInitiative = 1d20\n"
    brawl += "[Goblin]\nHP 2d6\nAC 15\nInitiative = 2x 1d20\n"
    deal = write_party(new("deal"))
    return {
        "brawl": write_files(new("brawl"), brawl),
        "deal": write_files(deal, "[Ann]\nInitiative = 2x cards\n"),
        "": new("empty"),
        "axe": write_files(new("axe"), "Axe = 1d8+2\n"),
        "fight": write_files(new("fight"), fight),
        "rule": write_files(new("rule"), zed="name Zed\nthrow t = 2d6\nvalue = t\n"),
        "party": write_party(new("party")),
    }


def callers(frame):
    """The chain of calls from the loop's pass, or None outside it: there is the handler."""
    chain = []
    while frame:
        chain.append((frame.f_code.co_filename, frame.f_lineno))
        if frame.f_code.co_name in ("__enter__", "__exit__"):
            return None
        if frame.f_back and frame.f_back.f_code.co_name == "step":
            if frame.f_back.f_code.co_filename.endswith("loop.py"):
                return tuple(chain)
        frame = frame.f_back
    return None


def play(press, folders, at_each_call):
    dice = Dice(*press.faces)

    def trace(frame, event, argument):
        if frame.f_code.co_filename.startswith(OURS):
            at_each_call(frame)

    with Player(press.board, system=press.system, files=folders[press.files], source=dice) as sim:
        sim.press(press.before)
        tracer = sys.gettrace()
        sys.settrace(trace)
        try:
            sim.press(press.button)
        finally:
            sys.settrace(tracer)
        return all_about(sim) | {"dice thrown": dice.thrown, "lights": sim.leds[:]}, sim.see()


def steps_of(press, folders):
    """Each step's number among the calls, and its name."""
    chains = []
    play(press, folders, lambda frame: chains.append(callers(frame)))
    numbered = [(chain, number) for number, chain in enumerate(chains) if chain]
    return sorted({*dict(numbered).values(), *dict(reversed(numbered)).values()})


def with_a_shortage(press, folders, step):
    """What came of the press, and where it ran short."""
    calls, where = iter(range(step)), []

    def run_short(frame):
        if next(calls, None) is None:
            where.extend(f"{Path(file).name}:{line}" for file, line in callers(frame))
            raise MemoryError  # which also ends the tracing

    outcome, _ = play(press, folders, run_short)
    assert where
    return outcome, " < ".join(where)


@pytest.mark.parametrize("name", PRESSES)
@pytest.mark.parametrize("most", [SAMPLE, pytest.param(None, marks=pytest.mark.soak, id="all")])
def test_the_screen_and_the_session_are_as_without_it(name, most, folders, record_property):
    press = PRESSES[name]
    expected, screen = play(press, folders, lambda frame: None)  # which also loads the engine
    assert press.shows in screen
    steps = steps_of(press, folders)
    assert len(steps) > SAMPLE
    steps = random.Random(name).sample(steps, most) if most else steps
    record_property("steps", len(steps))
    faults = []
    for step in steps:
        outcome, where = with_a_shortage(press, folders, step)
        if differs := [part for part in expected if outcome[part] != expected[part]]:
            faults.append(f"{differs} after step {step}, at {where}")
    assert faults == [], "\n".join(faults)
