"""Small scenes of play, each with the one result that is right."""

import re
import shutil
from pathlib import Path

import pytest

import knucklebone
from host_tests.app.evening import EXAMPLES
from host_tests.app.player import SIZES, Faces, Player, write_files, write_state
from knucklebone_tools.sim.display import blinka_modules

PIECES = (Path(__file__).parents[2] / "docs/format-pieces.md").read_text(encoding="utf-8")
GRIT = re.search(r"name Grit\n.*?(?=```)", PIECES, re.DOTALL)[0]


@pytest.mark.parametrize("flag", ["", ", dial"])
def test_a_push_pays_its_price_until_nothing_is_left(flag, tmp_path):
    files = write_files(tmp_path, grit=GRIT.replace("0..5 (3)", "0..5 (3)" + flag))
    with Player(system="grit", files=files, source=Faces()) as sim:
        for left in "210":
            assert "Push" in sim.see("roll")
            sim.press("action")
            assert sim.counter("Grit") == left
        assert "Push" not in sim.see("roll")


def test_damage_comes_off_the_counter_that_a_preset_names(tmp_path):
    files = write_files(tmp_path, "Goblin = grog-opposed rival_salt=3\n")
    with Player(system="grog-opposed", files=files, source=Faces(2, 2)) as sim:
        assert "Deal 2" in sim.see("back roll")
        sim.press("action")
        assert sim.counter("Rival Salt") == "1"
        sim.press("back back")
        assert sim.counter("Rival Salt") == "9"


def test_a_presets_own_counter_leaves_the_characters_alone(tmp_path):
    files = write_files(tmp_path, "Shoot = alien dice=3 stress=1\n")
    state = write_state(tmp_path / "state", "\ncounters \tstress=7\n")
    with Player(system="alien", files=files, state=state, source=Faces(*[3] * 9)) as sim:
        sim.press("back roll action")
        assert sim.counter("Stress") == "2"
        sim.press("back back")
        assert sim.counter("Stress") == "7"


def test_each_roll_of_a_mob_pays_and_none_spends_more_than_there_is(tmp_path):
    files, dice = write_files(tmp_path, "Gang = 4x ghostbusters brownie=3\n"), Faces()
    with Player(files=files, source=dice) as sim:
        sim.press("back action")
        for spent, left in (3, "8"), (2, "0"), (0, "0"):
            dice.thrown = 0
            sim.press("roll")
            assert (dice.thrown, sim.counter("Brownie Points")) == (4 * (3 + spent), left)


def test_throwing_again_keeps_the_dice_that_were_bought_and_pays_once(tmp_path):
    files = write_files(tmp_path, "Try = ghostbusters brownie=2\n")
    with Player(files=files, source=Faces(2, 3, 4, 5, 2, 4)) as sim:
        sim.press("back roll")
        sim.menu("This roll", "Throw some dice again")
        screen = sim.see("up roll")
        sim.reload()
        assert "#2" in screen and sim.see() == screen
        assert sim.counter("Brownie Points") == "18"


def test_again_rolls_against_the_target_of_that_roll(tmp_path):
    files = write_files(tmp_path, "Attack = 1d20+5 vs 15\n")
    with Player(files=files, source=Faces(10, 10, 10)) as sim:
        assert "FAILURE" in sim.see("back roll up up up up up roll")
        sim.menu("History", "#1")
        assert "SUCCESS" in sim.see("roll") and "1d20+5 vs 15" in sim.see()


def test_again_after_a_push_is_a_fresh_roll_by_its_title():
    with Player(system="year-zero", source=Faces(*[3] * 40)) as sim:
        sim.press("roll action")
        assert "(Push)" in sim.menu("History", "#2")
        sim.press("roll")
        sim.menu("History", "#3")
        assert "Push" not in sim.title()


def test_a_saved_presets_title_follows_a_nudge(tmp_path):
    state = write_state(tmp_path / "state", "\npresets\t1=1d20+5 vs 16||1d20+5 vs ?\n")
    with Player(state=state, source=Faces()) as sim:
        sim.press("back action up up up roll")
        assert sim.title() == "1d20+5 vs 19"
        assert "#1 1d20+5 vs 19" in sim.menu("History")
        sim.press("roll roll up")
        assert sim.title() == "1d20+5 vs 20"


@pytest.mark.parametrize("save", ["1d20+3", "2d20kh1+3", "1d20+1d4+3"])
def test_half_is_of_the_fireball_and_not_of_the_save(save, tmp_path):
    files = write_files(tmp_path, f"Fireball = 8d6\nDex save = {save}\n")
    with Player(files=files, source=Faces(*[3] * 8, 7)) as sim:
        assert "Half of 24 (Fireball) 12" in sim.see("back roll back right roll action")


@pytest.mark.parametrize("name", ["", "name Move\n"])
def test_saved_dice_and_a_saved_house_rule_of_one_spelling_stay_apart(name, tmp_path):
    files = write_files(tmp_path, **{"2d6": name + "throw t = 2d6\nvalue = t + 100\n"})
    state = write_state(tmp_path / "state", "\npresets\t1=2d6||\n")
    with Player(system="2d6", files=files, state=state, source=Faces()) as sim:
        sim.switch("Saved presets", "2")
        for _ in range(2):
            assert "102" not in sim.see("back roll") and "2 #" in sim.see()
            assert "102 #" in sim.see("back right roll")
            sim.press("back left back")
            sim.reload()


def with_cards(folder, presets):
    shutil.copy(EXAMPLES / "cards.txt", write_files(folder, presets) / "systems")
    return folder


def test_no_card_comes_twice_in_a_deal_of_initiative(tmp_path):
    files = with_cards(tmp_path, "[A]\nInitiative = 10x cards\n[B]\nInitiative = 10x cards\n")
    with Player(files=files, seed=1) as sim:
        assert "Shuffled" not in sim.menu("Initiative")
        for is_short in (False, True, False, True):
            assert ("Shuffled" in sim.see("up roll")) == is_short
            saved = " ".join(sim.gadget.session.state.section("fight").values())
            assert len(set(re.findall(r"\w+ of \w+|\w+ Joker", saved))) == 20


@pytest.mark.parametrize("board", SIZES.values())
def test_a_deck_too_short_for_a_mob_is_shuffled_first(board, tmp_path):
    with Player(board, files=with_cards(tmp_path, "Hands = 20x cards\n"), seed=1) as sim:
        assert "Shuffled" not in sim.see("back roll roll")
        assert "Shuffled" in sim.see("roll")
        assert len({value for _, value, _ in sim.gadget.session.guest.record.others}) == 20


def test_a_deal_larger_than_the_deck_is_refused(tmp_path):
    files = write_files(tmp_path, "Hands = 3x pair\n", pair="card Sun\ncard Moon\n")
    with Player(files=files, seed=1) as sim:
        assert "too few cards to deal 3" in sim.see("back roll")


def chart_of(dice, folder):
    with Player(files=write_files(folder, f"It = {dice}\n")) as sim:
        sim.press("back action action:hold")
        return sim.gadget.screen._chart


@pytest.mark.parametrize("dice", ["1d100", "1d100+1", "1d1000", "1d100*2+1"])
def test_the_bars_of_one_die_are_level(dice, tmp_path):
    shares = {share for share, _ in chart_of(dice, tmp_path).bars}
    assert len(shares) == 1 and all(shares)


def test_bars_with_gaps_between_them_are_level_too(tmp_path):
    shares = [share for share, _ in chart_of("1d6*100", tmp_path).bars]
    assert [share for share in shares if share] == [shares[0]] * 6


@pytest.mark.parametrize("dice", ["3d6", "1d58-30", "1d59", "1d100-1d100", "2d200-7"])
def test_each_bar_is_as_tall_as_its_values_are_likely(dice, tmp_path):
    chart = chart_of(dice, tmp_path)
    odds, span = knucklebone.odds(dice), chart.span
    weights = {value: weight for _, value, weight in odds.results}
    low, high = min(weights), max(weights)
    expected = []
    for start in range(low // span * span, high + 1, span):
        held = range(max(start, low), min(start + span, high + 1))
        shares = [weights.get(value, 0) * 2**15 // odds.total for value in held]
        expected.append(sum(shares) * span // len(held))
    assert chart.first == low // span
    assert [share for share, _ in chart.bars] == pytest.approx(expected, abs=2 * span)
    assert len(expected) <= 58 and (span == 1 or high // (span // 2) - low // (span // 2) >= 58)


def test_the_chart_adds_a_point_to_the_bonus_and_not_to_a_counter():
    with Player(system="ironsworn") as sim:
        assert "Bonus +1: 67% ▶ 77%" in sim.see("action:hold")


def test_the_chart_names_a_margin_as_one():
    with Player(system="gurps", source=Faces(4, 4, 5)) as sim:
        chart = sim.see("roll action:hold")
    assert "margin -1" in chart and "needs 0" in chart
    assert "rolled" not in chart and "target" not in chart


def test_the_csv_has_nothing_that_a_terminal_obeys(tmp_path):
    state = write_state(tmp_path / "state", "\noptions\tcharacter=\x7f=A\x9b2J\x1b\xe9\n")
    with Player(state=state) as sim:
        sim.press("roll")
        sim.menu("History", "Print")
        assert '1,"\'=A2J\xe9",' in sim.console.getvalue()


def test_a_board_that_holds_its_bus_from_boot_starts_and_starts_again():
    with Player("adafruit_feather_rp2350") as sim:
        assert sim.wiring.holds_i2c and "#1" in sim.see("roll")
        sim.reload()
        assert "#2" in sim.see("roll")


def test_the_welcome_needs_no_fontio(monkeypatch, tmp_path):
    with Player():
        monkeypatch.delattr(blinka_modules()["fontio"], "Glyph")
    with Player(state=tmp_path / "state") as sim:
        assert "Press A to roll" in sim.see()
