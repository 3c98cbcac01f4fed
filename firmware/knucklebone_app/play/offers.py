"""What the action button does on the roll screen."""

from __future__ import annotations

from .secrecy import Veil

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game

REVEAL, HIDE, OFFER, CHANCE, MORE, ODDS = "Reveal", "Hide", "offer", "chance", "More", "Odds"
PICKED = "picked dice"  # the second chance, once its dice are chosen


def on_offer(game: Game) -> list[tuple[str, str]]:
    """What the game or its secrecy offers just now, each with its words."""
    if Veil(game).hidden:
        return [(REVEAL, REVEAL)]
    last, offers = game.last, []
    if last and last.second_chance:
        chance = last.second_chance
        price = " for " + chance.price if chance.price else ""
        offers.append((CHANCE, (chance.label + " " + chance.figure).rstrip() + price))
    if last and last.offer:
        offers.append((OFFER, f"Undo ({last.offer[0]})" if last.undo else last.offer[0]))
    return offers or ([(HIDE, HIDE)] if game.revealed and game.session.options.secrets else [])


def action_of(game: Game) -> str:
    offers = on_offer(game)
    if len(offers) == 1:
        return offers[0][0]
    return MORE if offers else with_no_offer(game)


def with_no_offer(game: Game) -> str:
    return ODDS if game.live and not (game.last and game.last.result) else MORE
