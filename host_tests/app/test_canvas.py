"""The canvas blanks a band through the bitmap's bytes, which displayio does not notice itself."""

import pytest

from host_tests.app.player import SIZES, Player
from knucklebone_tools.kits import PICO2_IN_LCD


def lit(bitmap):
    return {(x, y) for x in range(bitmap.width) for y in range(bitmap.height) if bitmap[x, y]}


@pytest.mark.parametrize("board", [*SIZES.values(), PICO2_IN_LCD])
def test_a_changed_band_is_blanked_alone_and_just_its_pixels_are_sent_again(board):
    with Player(board, pixels=True) as sim:
        canvas, bitmap = sim.canvas, sim.gadget.bitmap
        canvas.clear()
        for y in (12, 30):
            canvas.band(y, 9, "a neighbour")
            canvas.fill(0, y, canvas.width, 9, 2)
        neighbours = lit(bitmap)
        canvas.band(21, 9, "before")
        canvas.fill(11, 21, 30, 9, 3)
        painted = lit(bitmap) - neighbours
        bitmap._finish_refresh()
        canvas.band(21, 9, "after")
        area = bitmap._dirty_area
        assert painted and lit(bitmap) == neighbours
        assert {(x, y) for x in range(area.x1, area.x2) for y in range(area.y1, area.y2)} == painted
