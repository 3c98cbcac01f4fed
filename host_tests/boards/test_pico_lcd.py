"""A Pico or a Pico 2 in Waveshare's Pico-LCD-1.3."""

import ast
import struct
import sys

import pytest

from knucklebone import KnuckleboneError
from knucklebone_tools.flash.sources import gather
from knucklebone_tools.kits import KIT_BUILDS, PICO2_IN_LCD, PICO_IN_LCD, PICO_LCD
from knucklebone_tools.sim import Bench, Simulator


@pytest.mark.parametrize("build", KIT_BUILDS)
def test_a_reload_releases_the_bus_and_shows_the_same_screen(build):
    with Simulator(build, seed=1, system="d20", pixels=False) as simulator:
        simulator.press("up roll")
        before = simulator.text()
        simulator.reload()
        assert simulator.text() == before != ""


def test_the_bus_stays_taken_unless_it_is_released(monkeypatch):
    with Bench(PICO_IN_LCD) as bench:
        bench.build()
        bench.restart()
        monkeypatch.setattr(sys.modules["displayio"], "release_displays", lambda: None)
        with pytest.raises(ValueError, match="GP10 in use"):
            bench.build()


@pytest.mark.parametrize("build", KIT_BUILDS)
def test_the_backlight_dims_goes_out_and_comes_back(build):
    with Simulator(build, system="d20", pixels=False) as simulator:
        levels = []
        for script in ("", "wait:130", "wait:600", "up"):
            simulator.press(script)
            levels.append(simulator.brightness)
    assert levels == [100, 8, 0, 100]


def test_a_pico_that_finds_no_oled_names_the_kit():
    with Bench("raspberry_pi_pico") as bench:
        bench.circuit.i2c_chips = {}
        with pytest.raises(KnuckleboneError, match=f"No display found.*--kit {PICO_LCD}"):
            bench.build()


def send_rows(display, marked, top, bottom):
    """With one pixel drawn in each `marked` row. Returns the rows worked out, and what was sent."""
    bitmap, worked_out, sent = display.root_group[0].bitmap, [], []
    bitmap.fill(0)
    for y, x in marked.items():
        bitmap[x, y] = 5

    def fill_row(y, row):
        assert display.root_group.scale == 1 and len(row) == 480
        worked_out.append(y)
        struct.pack_into(">H", row, 2 * marked[y], 0xFF00 + y)

    display.fill_row = fill_row
    display.bus.send = lambda command, data: sent.append((command, bytes(data)))
    display.send_rows(top, bottom)
    return worked_out, sent


def two_rows(x=-1, colour=0):
    background = 0x0862  # 0C0E16, in RGB565
    return struct.pack(">240H", *(colour if at // 2 == x else background for at in range(240))) * 2


def test_a_pico_sends_each_pixel_four_times_into_one_window():
    with Simulator(PICO_IN_LCD, system="d20") as simulator:
        group = simulator.display.root_group
        _, sent = send_rows(simulator.display, {7: 0, 8: 119}, 7, 9)
        assert group.scale == 2 and not group[0].pixel_shader.is_transparent(0)
    assert sent == [
        (0x2A, struct.pack(">HH", 0, 239)),
        (0x2B, struct.pack(">HH", 14, 17)),
        (0x2C, two_rows(0, 0xFF07)),
        (0x3C, two_rows(119, 0xFF08)),
    ]


def test_every_pixel_of_a_row_keeps_its_place():
    with Simulator(PICO_IN_LCD, system="d20") as simulator:
        display, sent = simulator.display, []
        display.root_group[0].bitmap[0, 7] = 5
        display.fill_row = lambda y, row: struct.pack_into(">120H", row, 0, *range(700, 820))
        display.bus.send = lambda command, data: sent.append(bytes(data))
        display.send_rows(7, 8)
    assert sent[2:] == [struct.pack(">240H", *(700 + x // 2 for x in range(240))) * 2]


def test_a_row_that_is_blank_or_like_one_of_the_last_two_is_sent_without_being_worked_out():
    with Simulator(PICO_IN_LCD, system="d20") as simulator:
        worked_out, sent = send_rows(simulator.display, {1: 9, 2: 9, 4: 9, 5: 3, 6: 4, 7: 9}, 0, 9)
    assert worked_out == [1, 5, 6, 7]
    blank, stripe = two_rows(), two_rows(9, 0xFF01)
    others = [two_rows(3, 0xFF05), two_rows(4, 0xFF06), two_rows(9, 0xFF07), blank]
    assert [data for _, data in sent[2:]] == [blank, stripe, stripe, blank, stripe, *others]


def test_a_row_of_the_last_frame_is_not_taken_for_one_of_this():
    with Simulator(PICO_IN_LCD, system="d20") as simulator:
        send_rows(simulator.display, {1: 9}, 1, 2)
        _, sent = send_rows(simulator.display, {1: 3}, 1, 2)
    assert sent[2:] == [(0x2C, two_rows(3, 0xFF01))]


def test_a_flashed_driver_rests_for_20_ms_in_place_of_500():
    module = ast.parse(gather(PICO_IN_LCD)["lib/adafruit_st7789.py"])
    texts = [node.value for node in ast.walk(module) if isinstance(node, ast.Constant)]
    commands = max([text for text in texts if isinstance(text, bytes)], key=len)
    assert b"\x11\x80\x14" in commands and commands.endswith(b"\x29\x80\x14")
    assert commands.startswith(b"\x01\x80\x96")  # the chip does need the rest after its reset


def test_a_pico_2_uses_single_pixels_and_shows_more():
    shown = {}
    for build in KIT_BUILDS:
        with Simulator(build, system="d20") as simulator:
            simulator.press("menu")
            image = simulator.image()
            is_doubled = image.reduce(2).resize(image.size, 0).tobytes() == image.tobytes()
            shown[build] = is_doubled, "Initiative" in simulator.text()
    assert shown == {PICO_IN_LCD: (True, False), PICO2_IN_LCD: (False, True)}
