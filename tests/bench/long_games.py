"""Players that make a match last as long as they can, so that a long review can be timed."""

from dataclasses import replace
from itertools import count

from games.bang.actions import EndTurn
from games.checkers import bitboard
from games.checkers.rules import QUIET_LIMIT, SQUARES, Move, position_from_view
from games.conquest.actions import Attack, Reinforce
from games.hex_island.actions import DeclineTrade, OfferTrade
from games.hex_island.state import MAX_OFFERS

_MOST_TERRITORIES = 34
"""In Conquest, a seat that holds this many stops attacking, so that the match reaches its turn limit."""


def _stall_at_bang(game, view, random):
    """Easy's move, unless that is a card which could hurt someone."""
    action = game.bot(view, "low", random)
    is_harmless = action.type != "play" or action.card.startswith(("wagon", "caravan", "flask", "horse"))
    return action if is_harmless else EndTurn()


def _stall_at_checkers(game, view, random):
    """Offer no capture, and move a king unless that is about to draw the game."""
    position, must_progress = position_from_view(view.state), view.state.quiet_moves > QUIET_LIMIT - 6

    def slowness(route):
        is_quiet = bool(SQUARES[route.path[0]] & position.kings) and not route.captures
        offers_capture = bool(bitboard.jumpers(*position.after(route)))
        if must_progress:
            return not is_quiet, offers_capture == is_quiet, random.random()
        return -route.repeats, not offers_capture, is_quiet, random.random()

    return Move(path=max(view.legal.routes, key=slowness).path)


def _stall_at_conquest(game, view, random):
    """Medium's move, with one army or one die at a time."""
    action = game.bot(view, "medium", random)
    held = sum(holding.owner == view.you for holding in view.state.territories.values())
    if isinstance(action, Attack):
        return replace(action, dice=1) if held < _MOST_TERRITORIES else game.moves(view)[-1]
    return replace(action, armies=1) if isinstance(action, Reinforce) else action


def _stall(game, view, random):
    """Moves that bring the end nearer tend to be listed first."""
    moves = game.moves(view)
    return random.choice(moves[len(moves) // 2 :])


def _stall_at_hex_island(game, view, random):
    """The match ends after 400 turns, so each turn is made longer by an offer that everyone declines."""
    if view.state.phase == "answer":
        return DeclineTrade()
    if "offerTrade" in view.legal.actions and view.state.offers_left == MAX_OFFERS:
        scarcest, *_, commonest = sorted(view.state.mine.hand, key=view.state.mine.hand.get)
        return OfferTrade(give={commonest: 1}, get={scarcest: 1})
    return _stall(game, view, random)


_STALLERS = {
    "catan": _stall_at_hex_island,
    "bang": _stall_at_bang,
    "checkers": _stall_at_checkers,
    "conquest": _stall_at_conquest,
}


def staller(game, steps):
    """A player for every seat of one match. After that many steps, it plays as Medium does."""
    stall, played = _STALLERS.get(game.id, _stall), count()

    def choose(view, random):
        return stall(game, view, random) if next(played) < steps else game.bot(view, "medium", random)

    return choose
