"""Judging by letting the house bot play on. A game that has no judge of its own is judged this way."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple, TypeAlias

from games import play
from games.contract import AnyGame, Result
from games.dice import SEED_BYTES, Dice
from games.options import Level
from games.review.judge import Assessment, Decision, Judge

AnyJudge: TypeAlias = Judge[Any, Any, Any]
AnyDecision: TypeAlias = Decision[Any, Any, Any]
Chances: TypeAlias = Callable[[Any], Sequence[float]]

_PLAIN_TRIALS = 12
_MOVES_FOR_STAKE = 2
"""How many other moves are tried, once each, to see how much the decision mattered."""


class Horizon(NamedTuple):
    """How a rollout is played, where it stops, and what the position there is worth."""

    level: Level
    is_reached: Callable[[Any], bool]
    chances: Chances
    lasting_share: float = 1
    """The share of a difference at the horizon that is left when the game is played to its end."""


def new_dice(random: Random) -> Dice:
    return Dice(random.randbytes(SEED_BYTES).hex())


def final_chances(result: Result, seat_count: int) -> list[float]:
    """1 for each winner. In a draw, and in a game that was stopped, all seats have an equal share."""
    winners = result.winners
    return [float(seat in winners) if winners else 1 / seat_count for seat in range(seat_count)]


def _play_on(game: AnyGame, state: Any, horizon: Horizon, dice: Dice, random: Random) -> Sequence[float]:
    while not state.result and not horizon.is_reached(state):
        seat = min(game.prompts(state))
        action = game.bot(game.view(state, seat), horizon.level, random)
        state = play.step(game, state, seat, action, dice).state
    return horizon.chances(state)


def _trial(decision: AnyDecision, actions: Sequence[Any], horizon: Horizon) -> list[float]:
    """The mover's chance after each action. All meet the same hidden cards and dice, so luck cancels out."""
    game, seat, state, seed = decision.game, decision.seat, decision.imagine(), decision.random.random()
    values = []
    for action in actions:
        random = Random(seed)
        dice = new_dice(random)
        after = play.step(game, state, seat, action, dice).state
        values.append(_play_on(game, after, horizon, dice, random)[seat])
    return values


def compare_with_hard_bot(decision: AnyDecision, horizon: Horizon, trials: int, doubt: float) -> Assessment:
    """A move loses something only if Hard would play another, and the rollouts agree that Hard's is better.

    Twice the standard error of the rollouts is added to `doubt`.
    """
    game, played = decision.game, decision.played
    advised = game.bot(decision.view, "high", decision.random)
    others = [move for move in game.moves(decision.view) if move != advised]
    sampled = decision.random.sample(others, min(_MOVES_FOR_STAKE, len(others)))
    values = _trial(decision, [advised, *sampled], horizon)
    stake = horizon.lasting_share * (max(values) - min(values))
    if advised == played:
        return Assessment(played, stake=stake)
    pairs = (_trial(decision, [advised, played], horizon) for _ in range(trials))
    gaps = [horizon.lasting_share * (better - worse) for better, worse in pairs]
    loss = fmean(gaps)
    if loss <= 0:
        return Assessment(played, stake=stake)
    doubt += 2 * stdev(gaps) / trials**0.5
    return Assessment(advised, loss, max(stake, loss), doubt)


def with_final_chances(chances: Chances, seat_count: int) -> Chances:
    """A judge's chances for the seats of this match, extended to a game that is over."""
    return lambda state: (
        final_chances(state.result, seat_count) if state.result else chances(state)[:seat_count]
    )


def plain_judge(game: AnyGame, seat_count: int) -> AnyJudge:
    """A judge that counts who wins when Easy bots play the game to its end."""
    to_the_end = Horizon("low", lambda state: False, lambda state: final_chances(state.result, seat_count))

    def chances(state: Any) -> list[float]:
        random = Random(0)
        ends = [_play_on(game, state, to_the_end, new_dice(random), random) for _ in range(_PLAIN_TRIALS)]
        return [fmean(shares) for shares in zip(*ends, strict=True)]

    return Judge(
        chances=chances, assess=lambda decision: compare_with_hard_bot(decision, to_the_end, _PLAIN_TRIALS, 0)
    )
