"""Who is probably who. Every possible deal of the hidden roles is weighed by what each seat has done."""

from collections import Counter
from functools import cache, lru_cache
from itertools import permutations
from math import exp, log
from typing import TypeAlias

from games.bang.state import Role
from games.bang.view import VisibleState

Odds: TypeAlias = dict[Role, float]
_Tally: TypeAlias = tuple[tuple[int, ...], ...]
_Habits: TypeAlias = dict[Role, Odds]

# How readily each role attacks, or helps, each other role. The Marshal's own guesses prove nothing.
_ATTACKS: _Habits = {
    "deputy": {"marshal": 0.03, "deputy": 0.6, "raider": 1.6, "double-agent": 1.4, "loner": 1.2},
    "raider": {"marshal": 2.5, "deputy": 1.0, "raider": 0.35, "double-agent": 0.1, "loner": 0.9},
    "double-agent": {"marshal": 2.0, "deputy": 1.2, "raider": 0.1, "loner": 1.0},
    "loner": {"marshal": 0.12, "deputy": 1.0, "raider": 1.5, "double-agent": 1.4},
}
_HELPS: _Habits = {
    "deputy": {"marshal": 1.5, "deputy": 1.3, "raider": 0.8},
    "raider": {"marshal": 0.5, "deputy": 0.8, "raider": 1.4, "double-agent": 1.5},
    "double-agent": {"marshal": 0.7, "raider": 1.5},
    "loner": {"marshal": 1.3},
}
_RAIDER_SPARES_MARSHAL = 0.65
"""The chance that a Raider lets a round pass without attacking the Marshal."""
_ROUNDS_THAT_TELL = 4
_REPEATS_COUNT_FOR = 0.7
"""An exponent: five Shots in one burst say less than five separate choices."""


def role_odds(visible: VisibleState, you: int | None, trust: float) -> tuple[Odds, ...]:
    """For each seat, the chance of each role. At `trust` 0, what seats have done is ignored."""
    players = visible.players
    doubted: tuple[int, ...] = ()
    if you is not None and visible.mode == "double-agent" and players[you].role == "marshal":
        doubted = tuple(seat for seat, p in enumerate(players) if p.alive and p.role == "deputy")
    return _weigh(
        visible.line_up,
        tuple(None if seat in doubted else player.role for seat, player in enumerate(players)),
        doubted,
        tuple(player.attacked for player in players),
        tuple(player.helped for player in players),
        min(visible.round - 1, _ROUNDS_THAT_TELL),
        trust,
    )


@cache
def _orders(roles: tuple[Role, ...]) -> list[tuple[Role, ...]]:
    return sorted(set(permutations(roles)))


@lru_cache(maxsize=64)
def _deals(
    line_up: tuple[Role, ...], known: tuple[Role | None, ...], doubted: tuple[int, ...]
) -> list[tuple[Role, ...]]:
    hidden = [seat for seat, role in enumerate(known) if role is None]
    left = Counter(line_up) - Counter(role for role in known if role)
    deals = []
    for order in _orders(tuple(left.elements())):
        guess = dict(zip(hidden, order, strict=True))
        agent_is_doubted = all(seat in doubted for seat in hidden if guess[seat] == "double-agent")
        if not doubted or (agent_is_doubted and all(guess[s] in ("deputy", "double-agent") for s in doubted)):
            deals.append(tuple(role or guess[seat] for seat, role in enumerate(known)))
    return deals


def _logs(habits: _Habits) -> dict[Role, Odds]:
    roles: tuple[Role, ...] = ("marshal", *habits)
    return {doer: {role: log(habits.get(doer, {}).get(role, 1.0)) for role in roles} for doer in roles}


_LOG_ATTACKS, _LOG_HELPS = _logs(_ATTACKS), _logs(_HELPS)


@lru_cache(maxsize=256)
def _weigh(
    line_up: tuple[Role, ...],
    known: tuple[Role | None, ...],
    doubted: tuple[int, ...],
    attacked: _Tally,
    helped: _Tally,
    rounds: int,
    trust: float,
) -> tuple[Odds, ...]:
    marshal = known.index("marshal")
    deeds = [
        (habits, doer, target, count**_REPEATS_COUNT_FOR)
        for habits, tally in ((_LOG_ATTACKS, attacked), (_LOG_HELPS, helped))
        for doer, counts in enumerate(tally)
        for target, count in enumerate(counts)
        if count and doer != marshal and not (known[doer] and known[target])
    ]
    peaceful = [seat for seat, role in enumerate(known) if role is None and not attacked[seat][marshal]]
    sparing = rounds * log(_RAIDER_SPARES_MARSHAL)
    deals = _deals(line_up, known, doubted)
    fits = [
        sum([habits[deal[doer]][deal[target]] * weight for habits, doer, target, weight in deeds])
        + sum([sparing for seat in peaceful if deal[seat] in ("raider", "double-agent")])
        for deal in deals
    ]
    best = max(fits)
    weights = [exp(trust * (fit - best)) for fit in fits]
    total = sum(weights)
    odds: tuple[Odds, ...] = tuple({} for _ in known)
    for deal, weight in zip(deals, weights, strict=True):
        for seat_odds, role in zip(odds, deal, strict=True):
            seat_odds[role] = seat_odds.get(role, 0.0) + weight / total
    return odds
