"""What follows a roll once its verdict is on the screen: the history, purses and offers."""

from __future__ import annotations

import json

from knucklebone.roll.result import (
    DROPPED,
    EFFECT,
    EXTRA,
    GHOST,
    GROUP_SHIFT,
    MARKED,
    face_text,
)

from ..storage.library import TIGHT
from .naming import names_for, parsed_for
from .secrecy import Veil, discreet_words, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game
    from .secrecy import ShownRoll

MOST_RECENT = 6
_DICE_IN_HISTORY, _LONGEST = 24, 300


def settle(game: Game) -> None:
    """It can be run again, if it fails halfway."""
    last, counters = game.last, game.counters
    if game.session.history.count < last.number:
        _record(game)
    if not game.pick.name:
        _remember(game)
    game.last = None  # paying for a roll does not make it stale
    try:
        for at, dial in enumerate(game.dials if counters else ()):
            purse = game.values[at] > 0 and counters.purse(dial.name)
            if purse:
                counters.put(purse, counters.get(purse) - game.values[at])
                game.set(at, 0)
    finally:
        game.last = last
    game.session.all_is_well()
    if last.others:
        return
    if last.system.chances and last.result:
        from .second_chance import on_offer

        last.second_chance = on_offer(last.result)
    if counters:
        last.offer = counters.offer(last.slots)


def _record(game: Game) -> None:
    last, session, system = game.last, game.session, game.last.system
    seen, secret = Veil(game).roll(), last.is_secret
    shown = show(last, False) if seen and seen.veiled else last.shown
    veiled = show(last, True).verdict if secret else shown.verdict
    name, discreet, _, _ = game.pick
    title = name or system.name
    discreet = discreet or name or discreet_words(system, [(None, title)])
    taken = f" ({last.taken})" if last.taken else ""
    fields = (
        title + taken,
        json.dumps(parsed_for(game, True), separators=TIGHT),
        game.character,
        shown.verdict[:_LONGEST],
        " · ".join(shown.lines[:2])[:_LONGEST],
        dice_text(shown),
        "" if discreet == title else discreet + taken,
        "" if veiled == shown.verdict else veiled[:_LONGEST],
    )
    session.history.add(fields, secret and not game.revealed)


def _remember(game: Game) -> None:
    recent = game.session.recent
    entry = "\t".join(names_for(game) + (json.dumps(parsed_for(game), separators=TIGHT),))
    if entry not in recent[:1]:
        name = entry[: entry.find("\t") + 1]
        recent[:] = [entry] + [other for other in recent if not other.startswith(name)]
        recent[MOST_RECENT:] = []


def dice_text(shown: ShownRoll) -> str:
    """Marked dice take a *, dropped ones brackets, the effect die a star."""
    words = [text + "*" if won else text for text, won in shown.totals]
    rival = False
    for throw in shown.throws[:_DICE_IN_HISTORY]:
        group = shown.groups[throw >> GROUP_SHIFT]
        word = "G" if throw & GHOST else face_text(group, throw).replace(" ", "") or "·"
        word += "*" if throw & MARKED else ""
        word = f"({word})" if throw & DROPPED else word
        if group.rival and not rival:
            rival = True
            words.append("vs")
        words.append("▶" + word if throw & EXTRA else "★" + word if throw & EFFECT else word)
    if len(shown.throws) > _DICE_IN_HISTORY:
        words.append(f"+{len(shown.throws) - _DICE_IN_HISTORY} more")
    return " ".join(words)
