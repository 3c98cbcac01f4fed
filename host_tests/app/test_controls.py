"""Each board's own buttons: the hints name them, and three are enough for everything."""

import pytest

from host_tests.app.evening import all_about
from host_tests.app.player import MACROPAD, THREE_BUTTONS, Faces, Player, write_files


@pytest.fixture(params=[*THREE_BUTTONS, "raspberry_pi_pico"])
def sim(request, tmp_path):
    write_files(tmp_path, "[Ann]\nAxe = 1d12\n[Bo]\nBow = 1d8\nClub = 1d4\n")
    (tmp_path / "settings.toml").write_text("KNUCKLEBONE_BUTTONS = 3\n")
    with Player(request.param, system="d20", files=tmp_path, source=Faces()) as player:
        assert sorted(player.wiring.buttons) == ["down", "roll", "up"]
        yield player


def more(sim, row):
    sim.press("up:hold")
    return sim.pick(row)


def test_long_presses_choose_and_reset_settings_and_open_the_chart(sim):
    assert "DC 10" in sim.see("down:hold")
    assert "DC 11" in sim.see("up")
    assert "DC 10" in more(sim, "Reset")
    assert "Bonus 0" in more(sim, "Previous")
    assert "target 10" in more(sim, "Odds chart")
    assert "#1" in sim.see("roll:hold roll")


def test_a_tap_and_then_a_hold_repeats(sim):
    sim.spin(1)
    sim.hold("up")
    sim.run(1500)
    sim.release("up")
    sim.settle()
    assert int(sim.dial().split()[1]) > 6


def test_up_and_down_walk_through_every_page_of_presets(sim):
    sim.press("roll:hold")
    assert "#1" in sim.see("down down roll") and sim.title() == "Club"
    more(sim, "Presets")
    assert "Saved as preset 1" in sim.see("down roll")


def test_presets_are_deleted_and_values_changed_from_the_menu(sim):
    more(sim, "Menu")
    assert "1 d20 check" in sim.pick("Saved presets", "1")
    assert "1 empty" in sim.pick("1", "Delete")
    sim.press("roll:hold")
    sim.pick("Options", "Brightness")
    sim.press("down roll")
    assert sim.brightness == 80
    assert "Bonus 0" in sim.see("roll:hold roll:hold")


@pytest.mark.parametrize(
    "board, offer, in_a_list",
    [
        ("pybadge", "Select: Take 1", "A Change B Back"),
        ("pygamer", "Select: Take 1", "A Change B Back"),
        ("pimoroni_picosystem", "Y: Take 1", "A Change B Back"),
        (MACROPAD, "K11: Take 1", "K12 Change K10 Back"),
        ("raspberry_pi_pico", "Action: Take 1", "Roll: Change"),
        (THREE_BUTTONS[0], "Hold D0: Take 1", "D1 Change Hold D1 Back"),
        (THREE_BUTTONS[1], "Hold A: Take 1", "B Change Hold B Back"),
    ],
)
def test_hints_name_the_boards_own_buttons(board, offer, in_a_list):
    with Player(board, system="grog-opposed", source=Faces(1, 1, 1, 1, 1, 2)) as sim:
        assert offer in sim.see("roll")
        assert in_a_list in sim.menu("Options")


def test_holding_back_returns_from_any_depth_and_holding_action_opens_the_chart():
    with Player(system="grog-opposed", source=Faces(1, 1, 1, 1, 1, 2)) as sim:
        assert "margin -1" in sim.see("roll action:hold")
        sim.press("back")
        sim.menu("History", "#1")
        assert "Take 1" in sim.see("back:hold")


def test_back_leaves_a_list_as_it_goes_down_and_its_release_does_nothing():
    with Player(system="d20") as sim:
        sim.menu("Options")
        sim.hold("back")
        sim.run(50)
        assert sim.gadget.session.place.route == "menu"
        sim.release("back")
        sim.run(1000)
        assert sim.gadget.session.place.route == "menu"


@pytest.mark.parametrize("opening", ["action:hold", "menu", "menu roll"])
def test_a_back_that_is_held_all_the_way_to_the_roll_screen_resets_nothing(opening):
    with Player(system="d20") as sim:
        assert "Bonus +2" in sim.see("up up")
        sim.press(opening)
        sim.hold("back")
        sim.run(2000)
        sim.release("back")
        sim.settle()
        assert sim.gadget.session.place.route == "roll" and "Bonus +2" in sim.see()


def test_holding_back_in_the_grid_keeps_the_preset_in_front(tmp_path):
    write_files(tmp_path, "Axe = 1d12\n")
    with Player(system="d20", files=tmp_path) as sim:
        assert "Axe" in sim.see("back roll back back:hold") and "#1" in sim.see()
        assert "d20 check" in sim.see("back back")


def hold_back(sim, meanwhile):
    """Returns the title that showed while the press was still a tap."""
    sim.hold("back")
    sim.run(300)
    title = sim.title()
    meanwhile()
    sim.run(1000)
    sim.release("back")
    sim.settle()
    return title


@pytest.mark.parametrize("clears", [False, True])
@pytest.mark.parametrize(
    "script",
    [
        "back roll up roll",  # a preset, nudged
        "back up roll right up roll",  # a bare die, whose nudges last only as long as it does
        "back right roll",  # a roll with a second chance to come
    ],
)
def test_back_leaves_the_grid_at_once_and_holding_it_brings_all_back(script, clears, tmp_path):
    write_files(tmp_path, "Axe = 1d12\nPush = year-zero\n")
    with Player(system="d20", files=tmp_path, source=Faces()) as sim:
        sim.press(script)
        before = all_about(sim)
        sim.press("back")
        title = hold_back(sim, lambda: clears and sim.gadget.memory.clear(sim.gadget))
        assert title == "d20 check" and all_about(sim) == before


@pytest.mark.parametrize("button", ["roll", "preset1"])
def test_another_press_while_back_is_held_leaves_the_preset_put_away(button, tmp_path):
    with Player(MACROPAD, system="d20", files=write_files(tmp_path, "Axe = 1d12\n")) as sim:
        sim.press("back roll back")
        hold_back(sim, lambda: (sim.hold(button), sim.run(50), sim.release(button)))
        assert sim.title() == "d20 check"


def test_a_later_hold_does_not_bring_back_what_a_tap_put_away(tmp_path):
    with Player(system="d20", files=write_files(tmp_path, "Axe = 1d12\n")) as sim:
        assert sim.see("back roll back back menu back:hold").startswith("d20 check")
