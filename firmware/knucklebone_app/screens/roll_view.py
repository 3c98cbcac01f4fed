"""Describes the roll screen: the words for each of its places."""

from __future__ import annotations

from ..draw.roll import RollView
from ..draw.style import ACCENT, DIM, TEXT
from ..play.offers import on_offer, with_no_offer
from ..play.secrecy import Veil

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..draw.canvas import Canvas
    from ..play.game import Game


def describe(screen: Any, canvas: Canvas) -> RollView:
    game, view, veil = screen.game, RollView(), Veil(screen.game)
    last = game.last
    view.title, view.note, view.frame = veil.title(), screen.session.note, screen.frame
    _describe_settings(view, screen, veil)
    view.shown, view.stale = veil.roll(), bool(last and not last.result)
    view.is_new = not screen.listening
    if not (last and last.result):
        lines = view.odds.lines if view.odds else game.hints
        view.lines = veil.pass_on(lines) or ()
    elif not screen.frame:
        view.lines = view.shown.lines
        if last.text and not game.dials:
            view.more = "▼"
        if view.note and not canvas.roomy:
            view.lines = [view.note]
            if last.text:  # a card's text may leave no line free
                view.corner, view.urgent = view.note, True
    offer = veil.pass_on(game.seat.offer)
    stakes = []
    if game.counters:
        stakes = game.counters.usual_stakes
    if offer and len(stakes) < 2:
        stakes = game.counters.at_stake(offer[1])
    view.stakes = [it.label + " " + veil.value(it, game.counters.get(it)) for it in stakes]
    if canvas.roomy:
        view.settings = _settings(game, veil, stakes, view.stakes)
    _describe_buttons(view, screen, canvas)
    return view


def _describe_settings(view: RollView, screen: Any, veil: Veil) -> None:
    """And the odds that follow from them."""
    game, desk, rules = screen.game, screen.desk, screen.game.rules()
    view.urgent = desk.power.is_low()
    if view.urgent:
        view.corner = "Low battery"
    elif game.counters or game.pick.name:
        view.corner = game.pick.character
    if game.dials:
        dial, value = game.dials[game.seat.chosen], game.values[game.seat.chosen]
        view.label = dial.label_at(game.values)
        if screen.peeking:
            view.value = dial.show(value)
        else:
            view.value = veil.value(dial, value)
        view.arrows = not desk.few_buttons and len(game.dials) > 1
    view.odds = veil.pass_on(game.odds())
    view.rules, view.problem = rules, veil.pass_on(game.problem) or ""
    if veil.hidden:
        view.headline, view.no_odds = "?", "Odds hidden"
    elif rules.rows:
        view.odds, view.no_odds = None, rules.help
    elif view.odds:
        view.headline = view.odds.headline


def _describe_buttons(view: RollView, screen: Any, canvas: Canvas) -> None:
    game, desk, labels = screen.game, screen.desk, screen.desk.labels
    if desk.few_buttons:
        button = "Hold " + labels["up"]
    else:
        button = labels["action"]
    view.button = button + ": "
    if not screen.frame:
        for _, words, price in on_offer(game):
            if view.offer:
                words, price = ", " + words, ""
            view.offer += words
            view.price = price
    verb = "draw" if view.rules.is_deck else "roll"
    view.prompt = f"Press {labels['roll']} to " + verb
    if desk.few_buttons:
        view.prompt = button + ": more"
        if len(game.dials) > 1:
            view.prompt += f", {labels['down']}: next"
    if canvas.roomy:
        view.hint = view.prompt
        if not desk.few_buttons:
            view.hint = f"{labels['back']} Presets  {labels['menu']} Menu  {button} "
            view.hint += with_no_offer(game)


def _settings(game: Game, veil: Veil, stakes: list, texts: list[str]) -> list[tuple[int, str, str]]:
    """The counters at stake, then the settings in their order: a colour, a text, and what shows.

    The chosen one keeps its room, but its value is on the line above.
    """
    if not game.system.id:
        text = veil.spelling()
        return [(TEXT, text, text)]
    items = list(zip([TEXT] * len(texts), texts, texts))
    for at, dial in enumerate(game.dials):
        value, label = game.values[at], dial.label_at(game.values)
        text = label + " " + veil.value(dial, value)
        item = DIM, text, text
        if at == game.seat.chosen:
            item = ACCENT, text, label
        elif dial in stakes or veil.is_changed(dial, value):
            item = TEXT, text, text
        if dial in stakes:
            items[stakes.index(dial)] = item
        else:
            items.append(item)
    if game.is_dice:
        items.insert(0, items.pop())  # the count, which the ring of dials has left of the die
    return items
