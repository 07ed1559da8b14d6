"""The rooms that are listed in public: on the home page and by the API."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice

from accounts.models import Player
from arcade.tables import models, presence, store, wall_time
from arcade.tables.table import Table

_READ_AT_ONCE = 30


def listed(status: str, limit: int, hidden_players: Collection[str] = ()) -> list[Table]:
    """The listed rooms of that status at which someone is present, one for each host."""
    return list(islice(_one_for_each_host(status, hidden_players), limit))


def _one_for_each_host(status: str, hidden_players: Collection[str]) -> Iterator[Table]:
    hosts = set()
    for table, host in _candidates(status):
        players = [table.host.opened_by, *(seat.player for seat in table.seats)]
        is_hidden = any(player in hidden_players for player in players)
        if host not in hosts and not is_hidden and _is_attended(table):
            hosts.add(host)
            yield table


def _candidates(status: str) -> Iterator[tuple[Table, object]]:
    """Listed rooms that someone has just visited, each with a value that stands for its host.

    The newest come first, but each address has one room before any has two. Anyone can become many guests,
    and that must not push other people's rooms off the list.
    """
    visited = {code for code, _ in presence.online_keys()}
    just_now = wall_time.moment(wall_time.now() - presence.AFTER_REQUEST)
    rooms = models.Room.objects.exclude(status="finished").filter(listed=True, status=status)
    rows = rooms.order_by("-created_at").values_list("code", "created_at", "address")
    per_address, place = Counter[str](), dict[str, int]()
    for code, created, address in rows:
        if code in visited or created > just_now:
            place[code] = per_address[address]
            per_address[address] += 1
    codes = sorted(place, key=place.__getitem__)
    for first in range(0, len(codes), _READ_AT_ONCE):
        some = codes[first : first + _READ_AT_ONCE]
        tables = sorted(store.read_all(rooms.filter(code__in=some)), key=lambda table: some.index(table.code))
        openers = Player.objects.filter(pk__in=[t.host.opened_by for t in tables if t.host.opened_by])
        accounts = {str(player): owner for player, owner in openers.values_list("pk", "owner")}
        for table in tables:
            # A program that opens a room with no key is known only by its address.
            host = accounts.get(table.host.opened_by or "") or table.host.opened_by or table.address
            yield table, host if table.has_host else table.code


def _is_attended(table: Table) -> bool:
    """A room that has not started needs its host. A running game needs its host or any of its players."""
    now = presence.now_at(table)
    if table.has_host and not now.host_offline_for:
        return True
    return any(
        table.status == "playing" or seat.rating_flags.claimed_by_host or seat.player == table.host.opened_by
        for seat in table.seats
        if seat.player and not seat.hosted and now.is_online(seat)
    )
