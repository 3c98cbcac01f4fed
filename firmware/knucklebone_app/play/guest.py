"""The roll in front as plain data, so that holding back can undo a tap that put it away."""

from __future__ import annotations

from ..session.session import GUEST, Pick, Seat
from ..storage.state import LATER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..session.session import Session


def guest_of(session: Session) -> tuple:
    """Without its odds, which can be worked out again."""
    return session.pick, session.guest.fields()[:-1] + (None,), session.nudges.section(GUEST)


def bring_back(session: Session, guest: Sequence) -> None:
    pick, seat, nudges = guest
    session.pick, session.guest = Pick(*pick), Seat(seat)
    for name in nudges:
        session.nudges.put(GUEST, name, nudges[name], LATER)
