"""Random tables on the gadget."""

import pytest

from host_tests.app.player import SIZES, Faces, Player, write_files
from knucklebone_app.storage.library import MOST_HOUSE_RULES

WORDS = " ".join(f"w{at:03}" for at in range(195))


def drive(folder, presets=None, last="END"):
    write_files(folder, presets, rain="throw t = d2\nvalue = t\nentry 1 Dry\nentry 2 1d4 drops\n")
    rows = [f"entry {at}: Row {at} has 2d6 wolves" for at in range(1, 1000)]
    rows.append(f"entry 1000: 2d6 {WORDS} {last}")
    lines = ["format 2", "throw t = d1000", "value = t", *rows]
    (folder / "systems" / "wild.txt").write_text("\n".join(lines))
    return folder


def scrolled(sim):
    return " ".join([sim.see()] + [sim.see("down") for _ in range(60)])


@pytest.mark.parametrize("board", SIZES.values())
def test_all_of_a_long_row_can_be_read(board, tmp_path):
    with Player(board, files=drive(tmp_path), system="wild", source=Faces(1000, 3, 4)) as sim:
        assert "7 w000 w001" in sim.see("roll")
        assert "…" in sim.see() and "▼" in sim.text().splitlines()[0]
        sim.press("down")
        assert {*WORDS.split(), "7", "END"} <= set(scrolled(sim).split())
        assert sum(map(len, sim.gadget.desk.library.packed["wild"])) < 1500


def one_row(folder, words):
    write_files(folder, None, omen=f"throw t = d2\nvalue = t\nentry 1..2 {words}\n")
    return folder


@pytest.mark.parametrize("board", SIZES.values())
@pytest.mark.parametrize("count", [1, 12, 18, 24, 40, 60])
def test_a_row_that_is_thrown_twice_looks_new_and_points_to_what_is_cut(board, count, tmp_path):
    words = WORDS.split()[:count]
    with Player(board, files=one_row(tmp_path, " ".join(words)), system="omen") as sim:
        sim.press("roll")
        assert "#1" in sim.see() and "#2" in sim.see("roll")
        assert ("▼" in sim.see()) == (words[-1] not in sim.see().lower())


def test_a_restart_and_the_history_keep_the_same_text(tmp_path):
    options = dict(files=drive(tmp_path), state=tmp_path / "state")
    with Player(system="wild", source=Faces(1000, 5, 6, 517, 2, 3), **options) as sim:
        assert "ROW 517 HAS 5 WOLVES" in sim.see("roll roll")
        sim.reload()
        assert "ROW 517 HAS 5 WOLVES" in sim.see()
        sim.menu("History")
        assert "11 w000" in sim.see("down roll") and "END" in scrolled(sim)
        sim.press("back down roll")
        assert f'"11 {WORDS} END"' in sim.console.getvalue()


def test_a_file_that_is_edited_between_rolls_is_read_again(tmp_path):
    source = Faces(1000, 1, 1, 999, 999, 2, 2)  # the press starts again after the reading
    with Player(files=drive(tmp_path), system="wild", source=source) as sim:
        sim.press("roll")
        file = tmp_path / "systems" / "wild.txt"
        file.write_text(file.read_text().replace("wolves", "ox"))
        assert "ROW 999 HAS 4 OX" in sim.see("roll")
        sim.menu("History")
        assert "2 w000" in sim.see("down roll") and "has changed since" in sim.see()
        sim.leave()
        file.unlink()
        assert "no system 'wild'" in sim.see("roll")


def test_the_chart_of_a_long_table(tmp_path):
    rows = "".join(f"entry {at} {'Far ' * 100}\n" for at in range(2, 13))
    write_files(tmp_path, far="throw t = 2d6\nvalue = t\n" + rows)
    with Player(files=tmp_path, system="far", source=Faces(3, 4)) as sim:
        sim.press("roll")
        assert {"2", "12"} <= set(sim.menu("This roll", "Odds chart").split())


@pytest.mark.parametrize(
    "roll, faces, text",
    [
        ("rain + wild", (2, 40, 3, 4), "1d4 drops · Row 40 has 7 wolves"),
        ("Wild+rain", (40, 3, 4, 1), "Row 40 has 7 wolves · Dry"),
        ("2x wild", (4, 1, 1, 5, 2, 2), "Row 4 has 2 wolves, Row 5 has 4 wolves"),
    ],
)
def test_a_preset_rolls_two_tables(roll, faces, text, tmp_path):
    options = dict(files=drive(tmp_path, f"Day = {roll}"), state=tmp_path / "state")
    with Player(system="plain-dice", source=Faces(*faces), **options) as sim:
        assert text in sim.see("back roll").replace("#1 ", "")
        sim.reload()
        assert text in sim.see().replace("#1 ", "")


def test_a_setting_that_two_tables_share_applies_to_both(tmp_path):
    table = "setting mod 0..{} (0)\nthrow t = d2\nvalue = t + mod\n"
    sky, sea = (
        table.format(most) + "".join(f"entry {at} {name} {at}\n" for at in range(1, 6))
        for name, most in (("Sky", 3), ("Sea", 2))
    )
    write_files(tmp_path, "Day = sky + sea mod=3", sky=sky, sea=sea)
    with Player(files=tmp_path, source=Faces(1, 1)) as sim:
        assert "SKY 4 · SEA 3" in sim.see("back roll").upper()
        sim.menu("History")
        assert "Sky 4 · Sea 3" in sim.see("roll")


def test_a_long_row_of_a_later_roll_or_a_second_table_can_be_read(tmp_path):
    source = Faces(1, 7, 1, 1, 2, 1000, 6, 6)
    with Player(files=drive(tmp_path, "Days = 2x rain + wild"), source=source) as sim:
        sim.press("back roll")
        sim.menu("This roll", "Details")
        seen = scrolled(sim)
        assert "Dry Row 7 has 2 wolves 1d4 drops A: the next row" in seen
        assert "12 w000" in sim.see("roll") and "END" in scrolled(sim)


@pytest.mark.parametrize("place", ["systems/fog.md", "systems/fog.json", "fog.csv", "fog.txt"])
def test_a_published_table_on_the_drive_says_how_to_import_it(place, tmp_path):
    write_files(tmp_path)
    (tmp_path / place).write_text("1,Fog" * 50000)
    with Player(files=tmp_path) as sim:
        assert "knucklebone import" in sim.menu("Systems", place.removeprefix("systems/"))


def test_a_stray_file_takes_no_house_rules_place_in_the_list(tmp_path):
    write_files(tmp_path)
    for old in (tmp_path / "systems").iterdir():
        old.unlink()
    for number in range(MOST_HOUSE_RULES):
        rule = f"format 1\nname Zed {number:02}\nthrow die = d6\nvalue = die\n"
        (tmp_path / f"systems/zed-{number:02}.txt").write_text(rule)
    (tmp_path / "fog.csv").write_text("1,Fog")
    with Player(files=tmp_path) as sim:
        assert "house rules only" not in sim.menu("Systems")
        sim.press("back:hold")
        assert "Zed 39" in sim.menu("Systems", "Zed 39")


def test_a_setting_that_only_the_second_table_has_says_to_put_it_first(tmp_path):
    sea = "setting mod 0..1 (0)\nthrow t = d2\nvalue = t + mod\nentry 1 Calm\nentry 2 Rough\n"
    write_files(drive(tmp_path), "Day = rain + sea mod=1", sea=sea)
    with Player(files=tmp_path) as sim:
        seen = sim.see("back roll")
    assert "the first table has no setting 'mod'; put the one that has it first" in seen


@pytest.mark.parametrize("board", SIZES.values())
def test_down_opens_a_row_that_is_longer_than_the_screen_but_not_cut(board, tmp_path):
    words = WORDS.split()[:58]
    write_files(tmp_path, far=f"throw t = d2\nvalue = t\nentry 1..2 {' '.join(words)}\n")
    with Player(board, files=tmp_path, system="far") as sim:
        sim.press("roll down")
        assert {*words, "Dice:"} <= set(scrolled(sim).split())
