"""The page of the grid that a game brings, from the pack and from a file's text."""

import shutil

import pytest

import knucklebone
from host_tests.app.player import SIZES, THREE_BUTTONS, Faces, Player, write_files
from host_tests.app.tour import SYSTEMS
from knucklebone_tools.flash import program_files

MINE = """format 1
name Mine
title Thine
setting dice 1..6 (1)
throw pool = dice d6
value = pool
preset Three = this dice=3
preset Sword = 1d8+3
preset Rouse = vampire5-rouse
preset Lost = nowhere
preset Vague = 6\u00d74d6
"""


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drive")
    for path, content in program_files("pybadge", source=True).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder


def side_roll(sim, at):
    """From the roll screen, on a drive with no presets."""
    sim.press("back")
    while sim.title() != "Recent":
        sim.press("menu")
    return sim.see("menu " + "right " * at + "roll")


@pytest.mark.parametrize(
    "games", [SYSTEMS[::12], pytest.param(SYSTEMS, marks=pytest.mark.soak)], ids=["some", "all"]
)
def test_every_side_roll_rolls_from_the_pack_with_its_odds(drive, games):
    for game in games:
        with Player(drive=drive, system=game) as sim:
            for at, (_, name, _) in enumerate(knucklebone.load(game).presets):
                screen = side_roll(sim, at)
                assert sim.gadget.on_roll_screen and screen.startswith(name), (game, screen)
                assert "Too large" not in screen, (game, screen)
                assert sim.gadget.desk.session.history.count == at + 1


def test_a_rouse_check_raises_the_characters_hunger():
    with Player(system="vampire5", source=Faces(5, 6)) as sim:
        assert "HUNGER RISES" in side_roll(sim, 0)
        sim.press("action")
        assert "HUNGER HOLDS" in sim.see("roll")
        assert "Hunger 0" in side_roll(sim, 1)
        sim.press("back back")
        assert sim.counter("Hunger") == "2"


@pytest.mark.parametrize(
    ("game", "faces", "words"),
    [
        ("cthulhu", (80, 5), "Lose 5 SAN"),
        ("cthulhu", (100,), "Lose 6 SAN"),
        ("savage-worlds", (6, 4, 5), "2 wounds"),
        ("blades", (2, 4), "2 stress"),
        ("ironsworn", (11,), "Yes, with a twist"),
        ("mothership", (2,), "Panic: 2"),
    ],
)
def test_a_verdict_is_in_the_games_words(game, faces, words):
    with Player(system=game, source=Faces(*faces)) as sim:
        assert words.upper() in side_roll(sim, 0)


@pytest.mark.parametrize(("die", "dying"), [(1, 3), (2, 2), (10, 2), (11, 0), (20, 0)])
def test_a_recovery_check_moves_the_dying_value(die, dying):
    with Player(system="pathfinder2", source=Faces(die)) as sim:
        assert f"Dying {dying}" in side_roll(sim, 3)


@pytest.mark.parametrize("game", knucklebone.system_ids())
def test_no_name_is_cut_short_on_the_smallest_display(game):
    with Player(SIZES["128x64"], system=game) as sim:
        sim.press("back menu menu")
        footer = max(box.y for box in sim.boxes)
        cells = [box.text for box in sim.boxes if 8 < box.y < footer]
        names = [name for _, name, _ in knucklebone.load(game).presets]
        assert sorted(" ".join(cells).split()) == sorted(" ".join(names).split())


@pytest.mark.parametrize(
    ("game", "at", "faces"),
    [
        ("cthulhu", 0, (80, 3)),
        ("cthulhu", 1, (80, 3)),
        ("delta-green", 0, (80, 3)),
        ("dark-eye", 0, (1, 15)),
    ],
)
def test_a_second_die_stands_clear_of_the_text_beside_it(game, at, faces):
    with Player(SIZES["128x64"], system=game, source=Faces(*faces), pixels=True) as sim:
        side_roll(sim, at)
        (text,) = [box for box in sim.boxes if box.text.startswith("Rolled")]
        gap = sim.image().convert("L").crop((text.x - 3, text.y, text.x, 64))
        assert text.x > 50 and gap.getbbox() is None


def test_an_empty_grid_says_where_they_are():
    with Player(system="vampire5") as sim:
        assert "Side rolls: two pages on" in sim.see("back")
        assert "Rouse" in sim.see("menu menu")
    with Player() as sim:
        assert "Side rolls" not in sim.see("back")


def test_the_page_comes_after_the_users_own_and_only_in_its_game(tmp_path):
    def pages(count):
        sim.press("back")
        titles = []
        for _ in range(count):
            titles.append(sim.title())
            sim.press("menu")
        assert sim.title() == "Mira"
        sim.press("back")
        return titles

    with Player(files=write_files(tmp_path, "[Mira]\nOne = 1d4\n")) as sim:
        assert pages(4) == ["Mira", "Saved", "Recent", "Dice"]
        sim.play("Vampire 5e")
        assert pages(5) == ["Mira", "Saved", "Recent", "Vampire 5e", "Dice"]


def test_the_grid_stays_on_the_dice_when_a_games_page_comes():
    with Player() as sim:
        sim.press("back up back")
        sim.play("Vampire 5e")
        assert sim.see("back").startswith("Dice")


def test_a_game_with_none_passes_their_page_either_way():
    with Player() as sim:
        pages = [sim.see(button) and sim.title() for button in "back menu menu up up".split()]
    assert pages == ["Saved", "Recent", "Dice", "Recent", "Saved"]


def test_turning_to_them_reads_a_house_rule_that_a_restart_left_unread(tmp_path):
    with Player(files=write_files(tmp_path, "Axe = 1d8\n", mine=MINE)) as sim:
        sim.play("Mine")
        sim.press("back roll back menu menu")
        sim.reload()
        assert sim.title() == "Recent" and "mine" not in sim.gadget.desk.library.packed
        assert sim.see("menu").startswith("Mine") and "Sword" in sim.see()


def test_the_page_reads_the_same_from_the_pack_and_from_the_text(drive):
    for options in ({"drive": drive}, {}):
        with Player(system="ironsworn", **options) as sim:
            assert "Oracle Odds likely" in sim.see("back menu menu right")


def test_three_buttons_reach_it():
    with Player(THREE_BUTTONS[0], system="vampire5") as sim:
        assert sim.see("roll:hold down down roll").startswith("Rouse check")


def test_a_house_rule_brings_its_own(tmp_path):
    files = write_files(tmp_path, mine=MINE)
    with Player(files=files, source=Faces(1, 2, 4, 8, 6)) as sim:
        assert sim.play("Thine").startswith("Mine")
        assert "Dice 3" in side_roll(sim, 0)
        assert "11" in side_roll(sim, 1)
        assert "HUNGER HOLDS" in side_roll(sim, 2)
        assert "no system called 'nowhere'" in side_roll(sim, 3)
        sim.leave()
        assert "Sorry" in side_roll(sim, 4)


def test_a_house_rule_replaces_a_games_titles_and_side_rolls(drive, tmp_path):
    shutil.copytree(drive, tmp_path, dirs_exist_ok=True)
    with Player(drive=write_files(tmp_path, pbta=MINE), system="pbta") as sim:
        assert side_roll(sim, 0).startswith("Three")
        sim.menu("Systems")
        titles = [sim.gadget.screen.row(at)[0] for at in range(sim.gadget.screen.count)]
        assert "Thine" in titles and "Fallout" in titles and "Dungeon World" not in titles
