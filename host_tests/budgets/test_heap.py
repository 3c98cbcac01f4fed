"""The flashed program's heap. docs/performance.md has the figures and their method."""

import shutil

import pytest

import knucklebone
from host_tests.vm import find_vm
from knucklebone_app.routes import CODE_KB
from knucklebone_app.storage.library import REQUEST
from knucklebone_app.storage.state import NOW, SETTINGS
from knucklebone_tools.flash import supported_builds
from knucklebone_tools.sim import Simulator
from tools.benchmark import memory, nesting, tour, vm

HARDEST = """format 1
A = vampire5 dice=15 hunger=5 difficulty=10
B = roll-keep roll=9 keep=9 target=80 bonus=-20
C = binary-opposed coins=15 rival=15 die=even complete=on
D = ghostbusters-opposed dice=15 rival=15 health=30 rival_health=30
E = contest sides=100 rival_sides=100
F = year-zero base=5 skill=5 gear=5 need=5
"""
# The first page of the grid, a cell at a time.
MOVES = ("", "right", "right", "down", "left", "left")
OTHER_BOARDS = [board for board in supported_builds() if board != "pybadge"]
HEAVY_ROLLS = {"one-roll", "savage-worlds"}  # these allocate more than the target
UNSEEN = {"full", "weigh", REQUEST}  # these need a full state, a hurried press or a restart


@pytest.fixture(scope="module")
def drive():
    find_vm()
    with memory.flashed_drive("pybadge") as folder:
        yield folder


@pytest.fixture(scope="module")
def roll_sizes(drive):
    return memory.allocated_by_rolls(drive)


def check_a_run(folder, board, presses, systems):
    """`memory.play` raises at any message, and if any odds are left out for want of room."""
    script = memory.everything(board, presses, systems)
    played = memory.play(folder, board, script, memory.HEAPS_KB[board])
    assert played.marks[-1].name == "end" and not played.restarts_too_often
    assert len(played.systems) >= systems - 1  # plain dice is saved as no system at all
    return played


@pytest.mark.whole_run
def test_the_pybadges_whole_run_shows_no_message(drive):
    played = check_a_run(drive, "pybadge", memory.PRESSES, memory.SYSTEMS)
    assert played.screens >= set(CODE_KB) - UNSEEN


@pytest.mark.whole_run
@pytest.mark.parametrize("board", OTHER_BOARDS)
def test_a_short_run_shows_no_message(board):
    find_vm()
    with memory.flashed_drive(board) as folder:
        played = check_a_run(folder, board, *memory.SHORT_RUN)
    assert len(played.screens) > len(CODE_KB) * 3 // 4


@pytest.mark.soak
@pytest.mark.parametrize("board", OTHER_BOARDS)
def test_every_other_whole_run_shows_no_message(board):
    find_vm()
    with memory.flashed_drive(board) as folder:
        check_a_run(folder, board, memory.PRESSES, memory.SYSTEMS)


def test_the_tour_keeps_its_way_while_code_loads_in_a_lull(drive):
    script = memory.everything("pybadge", presses=0, systems=1)
    played = memory.play(drive, "pybadge", script, memory.HEAPS_KB["pybadge"])
    assert played.systems == {"year-zero"}  # the last in the list


def test_the_hardest_odds_charts_and_second_chances_fit():
    find_vm()
    visit = "roll roll action:hold home action roll home back "
    script = tour.LEAVE_WELCOME + tour.SOUND_AND_SHAKE + "back "
    script += "".join(f"{move} {visit}" for move in MOVES)
    with memory.flashed_drive("pybadge") as folder:
        (folder / "presets.txt").write_text(HARDEST)
        played = memory.play(folder, "pybadge", script, memory.HEAPS_KB["pybadge"])
    assert {"chart", "pick dice"} <= played.screens and "message" not in played.screens


@pytest.mark.parametrize("kb", [2, 4, 6])
def test_a_large_fight_starts_beside_a_large_saved_state(kb, tmp_path):
    find_vm()
    with Simulator("pybadge", system="d20", state=tmp_path / "state", pixels=False) as simulator:
        for at in range(kb * memory.KB // 50):
            simulator.gadget.session.state.put(f"{SETTINGS}a house rule {at}", "x" * 26, 1, NOW)
        simulator.save()
    presets = "format 1\n[Skeleton archer]\nHP 2d8+4\nAC 13\nInitiative = 20x 1d20+2\n"
    script = tour.SOUND_AND_SHAKE + tour.menu("Initiative") + "roll"
    with memory.flashed_drive("pybadge") as folder:
        (folder / "presets.txt").write_text(presets)
        nvm = (tmp_path / "state").read_bytes()
        played = memory.play(folder, "pybadge", script, memory.HEAPS_KB["pybadge"], nvm)
    assert "muster" in played.screens and "message" not in played.screens


@pytest.mark.slow
def test_the_heaviest_example_plays_from_a_fresh_start():
    find_vm()
    script = tour.LEAVE_WELCOME + "back roll action roll home action:hold home"
    with memory.flashed_drive("pybadge") as folder:
        shutil.copy(tour.EXAMPLES / "five-rings.txt", folder / "systems")
        (folder / "presets.txt").write_text("format 1\nA = five-rings ring=3 skill=2\n")
        played = memory.play(folder, "pybadge", script, memory.HEAPS_KB["pybadge"])
    assert {"chart", "pick dice"} <= played.screens and "message" not in played.screens


@pytest.mark.whole_run
def test_too_small_a_heap_fails(drive):
    with pytest.raises(vm.VmFailed, match="too large|restarts|MemoryError"):
        memory.play(drive, "pybadge", memory.everything("pybadge", 10, 1), 110)


@pytest.mark.slow
def test_the_heap_does_not_grow(drive):
    # The first rounds load code, and fill the lists of recent things.
    in_use = memory.growth(drive, "pybadge")[3:]
    assert len(in_use) > 3 and max(in_use) - in_use[0] < 1024


def test_the_code_behind_the_roll_screen(drive):
    assert memory.roll_screen_code(drive, "pybadge") <= memory.ROLL_SCREEN_CODE_KB * memory.KB


def test_what_the_median_roll_allocates(roll_sizes):
    sizes = sorted(roll_sizes.values())
    assert len(sizes) > len(knucklebone.system_ids()) and sizes[0] > 0
    assert sizes[len(sizes) // 2] <= memory.ROLL_TARGET


def test_only_the_heavy_rolls_miss_the_target(roll_sizes):
    over = {what for what, size in roll_sizes.items() if size > memory.ROLL_TARGET}
    assert over <= HEAVY_ROLLS


@pytest.mark.xfail(reason="docs/performance.md says by how much", raises=AssertionError)
def test_what_the_largest_roll_allocates(roll_sizes):
    assert max(roll_sizes.values()) <= memory.ROLL_TARGET


@pytest.mark.xfail(reason="odds and the reader of notation go deeper", raises=AssertionError)
@pytest.mark.slow
def test_how_deep_calls_nest():
    assert max(len(nesting.deepest(system)) for system in nesting.SYSTEMS) <= nesting.DEPTH_TARGET
