"""What every screen offers the loop."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.desk import Desk
    from ..session.place import Place

IDLE, BUSY, REDRAW = 0, 1, 2  # what a slice of a screen's work comes to


class Screen:
    """It may be dropped at any moment, and made again from the session and its bookmark.

    One that is seen has `draw(canvas)`. One that listens has `press(button)`, which returns the
    Place to go to, or None.
    """

    patience = 0  # milliseconds for which its work may hold back a frame, to save drawing two
    listening = True  # if not, presses wait in their queue
    back_at_once = False  # if so, holding it goes on from where the tap led, to the roll screen

    def __init__(self, desk: Desk) -> None:
        self.desk, self.session = desk, desk.session

    def work(self, now: int) -> int | Place:
        """One slice, of a few milliseconds. One that changes the session is not BUSY or IDLE."""
        return IDLE

    def bookmark(self) -> tuple:
        """A screen that gives one has a `resume`, which takes it."""
        return ()
