"""On a board, code is let go at many changes of screen. None of it shows."""

import random
import sys
from pathlib import Path

import pytest

from knucklebone_tools.sim import Simulator

EXAMPLES = Path(__file__).parents[2] / "examples"
BUTTONS = "roll roll roll up down down left right menu back back action action back:hold".split()
PARTY = "[Ann]\nDuel = grog-opposed\nMove = two-d6\nAxe = 1d8+2\n"


def crowd(monkeypatch, free):
    """From now on the heap has this much free, whatever is let go."""
    room, cache = (sys.modules["knucklebone_app.heap." + name] for name in ("room", "cache"))
    monkeypatch.setattr(room, "IS_SMALL", True)
    monkeypatch.setattr(room, "free", lambda: free)
    for module in (room, cache):
        monkeypatch.setattr(module, "gc", type("Collector", (), {"collect": staticmethod(int)}))
    # The engine is shared with the other tests, so only the app's modules go.
    monkeypatch.setattr(cache, "_OURS", ("knucklebone_app",))


def screens(system, files, presses, prepare):
    seen, menus = [], set()
    with Simulator(seed=5, system=system, files=files, pixels=False) as sim:
        sim.press("back back")
        prepare()
        for button in presses:
            sim.press(button)
            seen.append((button, sim.text()))
            menus.add(sys.modules.get("knucklebone_app.screens.menu"))
        sim.save()
        return (seen, bytes(sim.nvm[0 : len(sim.nvm)]), sim.console.getvalue()), len(menus)


@pytest.mark.parametrize("system", ["ghostbusters-opposed", "grog-opposed", "two-d6", "plain dice"])
def test_the_screens_and_the_saved_state_are_the_same(system, tmp_path, monkeypatch):
    (tmp_path / "systems").mkdir()
    (tmp_path / "systems" / "two-d6.txt").write_bytes((EXAMPLES / "two-d6.txt").read_bytes())
    (tmp_path / "presets.txt").write_text(PARTY)
    presses = random.Random(system).choices(BUTTONS, k=300)

    def short_for_screens():
        crowd(monkeypatch, 12000)
        monkeypatch.setattr(sys.modules["knucklebone_app.heap.room"], "_FOR_WORK_OF", {})

    roomy, loads = screens(system, tmp_path, presses, lambda: None)
    full, reloads = screens(system, tmp_path, presses, short_for_screens)
    assert full == roomy and loads <= 2 < reloads
    assert len({text for _, text in full[0]}) > 60


def test_the_parser_takes_the_roll_screens_room_and_the_settings_stay(tmp_path, monkeypatch):
    (tmp_path / "presets.txt").write_text("Axe = 1d8+2\n")
    with Simulator(seed=5, system="d20", files=tmp_path, pixels=False) as sim:
        crowd(monkeypatch, 20000)
        before = sys.modules["knucklebone_app.screens.roll"]
        sim.press("up up back roll")
        assert "Axe" in sim.text() and "#1" in sim.text()
        assert sys.modules["knucklebone_app.screens.roll"] is not before
        sim.press("back back")
        assert "Bonus +2" in sim.text()


def test_a_game_behind_a_preset_is_the_last_to_go_and_keeps_its_settings(tmp_path, monkeypatch):
    (tmp_path / "presets.txt").write_text("Axe = 1d8+2\n")
    with Simulator(seed=5, system="d20", files=tmp_path, pixels=False) as sim:
        sim.press("up up back roll")
        assert sim.gadget.session.live
        crowd(monkeypatch, 6000)
        sim.press("roll")
        assert "Axe" in sim.text() and not sim.gadget.session.live
        sim.press("back back")
        assert "Bonus +2" in sim.text()


@pytest.mark.parametrize(("failures", "words"), [(1, "#1"), (3, "#1"), (4, "MemoryError")])
def test_a_frame_that_finds_no_room_is_drawn_again(failures, words, monkeypatch):
    with Simulator(seed=5, system="d20", pixels=False) as sim:
        screen = sim.gadget.screen
        draw, left = screen.draw, [failures]

        def short_of_room(canvas):
            left[0] -= 1
            if left[0] >= 0:
                raise MemoryError
            draw(canvas)

        screen.draw = short_of_room
        sim.press("roll")
        assert words in sim.text() and sim.gadget.rolls == 1


def fail_once(monkeypatch, owner, name):
    real = getattr(owner, name)

    def short_of_room(*arguments):
        monkeypatch.setattr(owner, name, real)
        raise MemoryError

    monkeypatch.setattr(owner, name, short_of_room)


@pytest.mark.parametrize("name", ["draw", "_throw"])
@pytest.mark.parametrize("presses", ["roll", "back roll"])
def test_a_shortage_neither_loses_a_roll_nor_makes_another(name, presses, tmp_path, monkeypatch):
    (tmp_path / "presets.txt").write_text("Axe = 1d1000\n")
    texts = []
    for is_short in (False, True):
        with Simulator(seed=5, system="open-d100", files=tmp_path, pixels=False) as sim:
            sim.press("back back")
            if is_short:
                fail_once(monkeypatch, type(sim.gadget.screen), name)
            sim.press(presses)
            texts.append(sim.text())
            assert sim.gadget.rolls == 1 and not sim.console.getvalue()
    assert texts[0] == texts[1]


def refuse_blocks(monkeypatch, bitmap_bytes):
    """Blinka's bitmaps lend no buffer, so a dirty block stands in for a board's."""

    def no_block(size):
        raise MemoryError

    store, loop = (sys.modules["knucklebone_app." + name] for name in ("storage.store", "loop"))
    monkeypatch.setattr(store, "bytearray", no_block, raising=False)
    block = memoryview(bytearray(b"?" * bitmap_bytes))
    monkeypatch.setattr(loop, "memoryview", lambda bitmap: block, raising=False)


def test_a_save_that_finds_no_block_borrows_the_bitmap_without_a_word(tmp_path, monkeypatch):
    with Simulator(seed=5, system="d20", state=tmp_path / "state", pixels=False) as sim:
        refuse_blocks(monkeypatch, 10240)
        sim.press("up up roll")
        before = sim.text()
        sim.press("wait:130")
        assert sim.text() == before and not sim.console.getvalue()
        assert b"bonus=2" in bytes(sim.nvm[:]) and b"?" not in bytes(sim.nvm[:]).partition(b"\n")[2]
    with Simulator(state=tmp_path / "state", pixels=False) as sim:
        assert "Bonus +2" in sim.text()


def test_a_save_that_cannot_be_made_is_told_once_and_the_gadget_goes_on(monkeypatch):
    with Simulator(seed=5, system="d20", pixels=False) as sim:
        refuse_blocks(monkeypatch, 4)
        sim.press("up up wait:130")
        assert sim.console.getvalue().count("MemoryError") == 1
        sim.press("back")
        assert "Bonus +2" in sim.text()
        monkeypatch.undo()


def test_undo_cannot_overwrite_what_a_preset_did(tmp_path):
    (tmp_path / "presets.txt").write_text("Duel = grog-opposed\n")

    def take_damage(sim):
        for _ in range(50):
            sim.press("roll")
            if "Select: Take" in sim.text():
                break
        sim.press("action")
        assert "Select: Undo" in sim.text()

    with Simulator(seed=5, system="grog-opposed", files=tmp_path, pixels=False) as sim:
        take_damage(sim)
        sim.press("back roll")
        take_damage(sim)
        sim.press("back back")
        assert "Grog duel" in sim.text() and "Undo" not in sim.text()
