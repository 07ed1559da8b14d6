"""How much of the winning chance a move gave away, by Hard's forecasts. Importing this loads numba."""

from typing import TypeAlias

from games import play
from games.hex_island import actions
from games.hex_island.actions import Action
from games.hex_island.bot import hard
from games.hex_island.bot.forecast import GO_ON, Forecast
from games.hex_island.bot.position import Position
from games.hex_island.bot.simulation import Row
from games.hex_island.moves import moves
from games.hex_island.state import State
from games.hex_island.view import BoardView
from games.review.judge import Assessment, Decision
from games.review.rollouts import new_dice

IslandDecision: TypeAlias = Decision[State, BoardView, Action]

_DEALS = 24
_OVERSTATEMENT = 2.5
"""Sets `_played_out`. It was fitted to 338 of Easy's errors, from which Medium bots played on."""
_DOUBT, _DOUBTED_SHARE = 0.01, 0.1


def _played_out(forecast_loss: float) -> float:
    """What a forecast loss costs in real games.

    A small loss costs about what was forecast. A large one costs less, because it mostly comes from a series
    of moves that the player might not have found after the first one.
    """
    return forecast_loss / (1 + _OVERSTATEMENT * forecast_loss)


def assess_move(decision: IslandDecision) -> Assessment:
    """A move loses something only if Hard would play another, and new deals agree that Hard's is better."""
    view, played, random = decision.view, decision.played, decision.random
    position = Position(view)
    if isinstance(played, actions.Roll):
        # A card that could be played now can still be played after the roll.
        return Assessment(played)
    # Nobody is blamed for making no offer, because the judge cannot tell who would have taken it.
    advised = hard.choose(view, random, makes_offers=False)
    listed = [advised, *(move for move in moves(view) if move.type != "offerTrade")]
    values = _chances(Forecast(position, hard.deals_for(position), random), listed).mean(0)
    stake = _played_out(float(values[0] - values.min()))
    if advised == played:
        return Assessment(played, stake=stake)
    gaps = _gaps(decision, Forecast(position, _DEALS, random), advised)
    if gaps.mean() <= 1e-6:
        return Assessment(played, stake=stake)
    loss = _played_out(float(gaps.mean()))
    least = _played_out(max(0.0, float(gaps.mean() - 2 * gaps.std(ddof=1) / _DEALS**0.5)))
    doubt = _DOUBT + _DOUBTED_SHARE * loss + loss - least
    return Assessment(advised, loss, max(stake, loss), doubt)


def _chances(forecast: Forecast, candidates: list[Action]) -> Row:
    is_answer = forecast.position.visible.phase == "answer"
    return forecast.answers(candidates) if is_answer else forecast.chances(candidates)


def _gaps(decision: IslandDecision, forecast: Forecast, advised: Action) -> Row:
    """In each deal, by how much the advised action is better than the played one."""
    played = decision.played
    if isinstance(played, actions.OfferTrade):
        # All other actions are still open after an offer, so it is compared only with making none.
        return (forecast.chances([GO_ON]) - forecast.offers([played]))[:, 0]
    better, worse = _chances(forecast, [advised, played]).T
    return better - worse + _still_to_gain(decision, advised) - _still_to_gain(decision, played)


def _still_to_gain(decision: IslandDecision, action: Action) -> float:
    """What the best next action adds to the forecast, which plays no card and can miss a series of moves.

    Without this, a player who builds first and plays a card second would be blamed for the order.
    """
    game, seat = decision.game, decision.seat
    after = play.step(game, decision.imagine(), seat, action, new_dice(decision.random)).state
    if after.result or after.turn.seat != seat or after.turn.phase not in ("main", "roll"):
        return 0.0
    view = game.view(after, seat)
    position, listed = Position(view), [move for move in moves(view) if move.type != "offerTrade"]
    values = Forecast(position, hard.deals_for(position), decision.random).chances([GO_ON, *listed]).mean(0)
    return float(values.max() - values[0])
