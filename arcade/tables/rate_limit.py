"""Each address's budget of requests. It lives in each process, and processes share their spending."""

import threading
from collections import Counter
from collections.abc import Hashable, Mapping
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings

from arcade.tables import wall_time
from arcade.tables.refusal import Refusal, rate_limited
from games.phrases import phrase

BYTES_A_REQUEST = 16 * 1024
"""A reply costs one more request for each of these."""
_REQUESTS_A_TOURNAMENT_MOVE = 4
"""The move, the wait for the next turn, the inbox's news of that turn, and one to spare."""
_ALLOWANCE, _ALLOWANCE_A_SECOND = 12, 3
# The coach has budgets of its own, which refill as fast as an address's and hold three times as much.
# A search costs its player twice what it costs the address, so one player cannot use up the others' share.
_COACH_BURSTS = 3
_SEARCH_COST_TO_ADDRESS, _SEARCH_COST_TO_PLAYER = 20, 40

_lock = threading.Lock()
# For each key, the moment at which its budget will be whole again.
_whole_at: dict[Hashable, float] = {}
_unshared: Counter[str] = Counter()


@lru_cache(4096)
def address_of(ip: str) -> str:
    """What counts as one address. An IPv6 customer has a whole /64."""
    try:
        parsed = ip_address(ip)
    except ValueError:
        return ip[:64]
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return ip


def _take(key: Hashable, burst: int, rate: int) -> float:
    """Spend one request and return 0, or return the seconds until one can be spent."""
    now = wall_time.now()
    whole_at = max(now, _whole_at.get(key, 0)) + 1 / rate
    short = whole_at - now - burst / rate
    if short <= 1e-6:
        _whole_at[key] = whole_at
        return 0
    return short


def _owe(address: str, cost: int) -> None:
    _whole_at[address] = (
        max(wall_time.now(), _whole_at.get(address, 0)) + cost / settings.ARCADE_REQUESTS_PER_SECOND
    )


def exhausted(seconds: float) -> Refusal:
    """The refusal for an address that must wait that long."""
    return rate_limited(phrase("Too many requests from your address; follow a game with /wait."), seconds)


def spend(address: str) -> Refusal | None:
    """Take one request from the address's budget, or return the refusal to send."""
    with _lock:
        if short := _take(address, settings.ARCADE_REQUEST_BURST, settings.ARCADE_REQUESTS_PER_SECOND):
            return exhausted(short)
        _unshared[address] += 1
    return None


def spend_allowance(code: str, seat: int) -> bool:
    """A seat that is being asked has a little of its own, so that a neighbour's polling costs it no game."""
    with _lock:
        return not _take((code, seat), _ALLOWANCE, _ALLOWANCE_A_SECOND)


def spend_inbox_allowance(player: str) -> bool:
    """A player can read their inbox once a second, however much their neighbours have spent."""
    with _lock:
        return not _take(("inbox", player), _ALLOWANCE, 1)


def charge(address: str, cost: int) -> None:
    """For work that has been done already."""
    if cost:
        with _lock:
            _owe(address, cost)
            _unshared[address] += cost


def refund_tournament_move(address: str) -> None:
    """Give back what following a game and making one move costs, so that a class can share an address.

    The tournament decides how fast its games open, which bounds these refunds. Requests that make no move,
    such as polling, still drain the budget.
    """
    charge(address, -_REQUESTS_A_TOURNAMENT_MOVE)


def _search_costs(address: str, player: str | None) -> dict[str, int]:
    return {f"coach {address}": _SEARCH_COST_TO_ADDRESS, f"coach {player}": _SEARCH_COST_TO_PLAYER}


def require_search(address: str, player: str | None) -> None:
    """Refuses if the coach has no search left for this player or address."""
    with _lock:
        whole_at = max(_whole_at.get(key, 0) for key in _search_costs(address, player))
    reserve = _COACH_BURSTS * settings.ARCADE_REQUEST_BURST / settings.ARCADE_REQUESTS_PER_SECOND
    if (short := whole_at - wall_time.now() - reserve) > 0:
        raise rate_limited(phrase("The coach has been asked too often."), short)


def charge_search(address: str, player: str | None) -> None:
    """Charge a search by the coach to both the player and the address."""
    for key, cost in _search_costs(address, player).items():
        charge(key, cost)


def take_unshared() -> dict[str, int]:
    """What each address has spent here since the other processes were last told."""
    with _lock:
        spent = dict(_unshared)
        _unshared.clear()
    return spent


def merge_shared(spent: Mapping[str, int]) -> None:
    """Take in what addresses have spent in another process."""
    with _lock:
        for address, cost in spent.items():
            _owe(address, cost)


def forget_old() -> None:
    """Forget the budgets that are whole again."""
    now = wall_time.now()
    with _lock:
        for key in [key for key, whole_at in _whole_at.items() if whole_at < now]:
            del _whole_at[key]
