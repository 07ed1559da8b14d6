"""Opening a table, with its players seated and its game started if that is wanted."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from enum import Enum, auto
from itertools import count
from typing import Final, NamedTuple

from django.db import IntegrityError, transaction

from accounts.models import AgentKey, Player
from accounts.tokens import derived_token, digest, new_token
from arcade.hosted import sponsors
from arcade.people import renaming, sanction_guards
from arcade.tables import access, gameplay, models, over_days, rooms, seating, store, wall_time, writer
from arcade.tables.access import Caller
from arcade.tables.changes import Change
from arcade.tables.refusal import bad_request
from arcade.tables.table import Table
from arcade.tables.values.chat import Chat, ChatPolicy
from arcade.tables.values.credentials import Credentials, SeatCredentials
from arcade.tables.values.first_game import FirstGame
from arcade.tables.values.host import Host
from arcade.tables.values.seat import RatingFlags, Seat
from games.contract import AnyGame
from games.options import Options
from games.phrases import phrase

_REPEAT_SECONDS = 60
"""For this long, a request with the same id is the same request. After it, someone wants another table."""


class Server(Enum):
    """The type of `SERVER`, the actor that opens the tables which the site pairs by itself."""

    SERVER = auto()


SERVER: Final = Server.SERVER
_NOBODY = Caller(address="")


class NamedPlayer(NamedTuple):
    """A player who is seated and ready from the start. A person plays by cookie, and an agent by its key."""

    player_id: str
    name: str | None = None
    """The name to show at the table, if it is not the player's own."""


class OpenedTable(NamedTuple):
    table: Table
    host_token: str
    """Empty when the server opened the table, which then has no host."""


def open_table(
    actor: Caller | Server,
    game: AnyGame,
    options: Options,
    seats: Sequence[Seat | NamedPlayer],
    *,
    start: bool = False,
    request_id: str | None = None,
    first_game: FirstGame | None = None,
    is_warm_up: bool = False,
    from_seeks: bool = False,
    tournament_id: str | None = None,
    first_change: Callable[[str], Change] | None = None,
) -> OpenedTable:
    """Open a table in one transaction. Each of `seats` is an open seat, a hosted one, or a `NamedPlayer`.

    A caller becomes the host and can seat only itself. If it sends a `request_id` again, it gets the table
    that the first request opened.

    `first_change` replaces `start`. Given the host token, it makes the change that the table is stored with.

    `SERVER` can seat anyone, is outside the caps on open rooms and tables of bots. It
    may call this inside a transaction of its own: the room then exists only if that commits, and nothing is
    cached, announced or handed to a bot until it has.
    """
    by_server = isinstance(actor, Server)
    caller = _NOBODY if isinstance(actor, Server) else actor
    opened_by, now = access.player_of(caller), wall_time.now()
    named = [seat for seat in seats if isinstance(seat, NamedPlayer)]
    if not by_server and any(seat.player_id != caller.player for seat in named):
        raise ValueError("Only the server seats other players")
    if len({seat.player_id for seat in named}) < len(named):
        raise bad_request(phrase("A player can take only one seat at a table"))
    taken = tuple(_seat_for(seat, caller, now) if isinstance(seat, NamedPlayer) else seat for seat in seats)

    if not tournament_id:  # A tournament has checked its organiser's permit, and pays from its own budget.
        sponsors.require_may_open(caller, taken)
    rooms.require_valid_setup(game, options, len(seats))
    sanction_guards.require_may_play(caller.player, caller.address)
    for seat in named:
        sanction_guards.require_may_play(seat.player_id, caller.address, [seat.name or ""])

    def insert(code: str, host_token: str) -> Table:
        host = (
            Host(is_server=True)
            if by_server
            else Host(token=digest(host_token), browser=caller.player, opened_by=opened_by)
        )
        table = Table(
            code=code,
            game_id=game.id,
            created=now,
            address=caller.address,
            host=host,
            seats=taken,
            options=options,
            first_game=first_game,
            is_warm_up=is_warm_up,
            from_seeks=from_seeks,
            tournament_id=tournament_id,
            chat=Chat(policy=ChatPolicy(coach_live=not tournament_id)),
        )
        if options.turn_days:
            for player_id in [seat.player_id for seat in named] if by_server else [opened_by]:
                over_days.require_may_join(player_id)
        elif not by_server:
            rooms.require_under_room_cap(caller.address)
        if start and table.bots_only and not by_server:
            rooms.require_under_bot_table_cap()
        with transaction.atomic():
            sponsors.record(caller, digest(host_token))
            for seat in taken:
                if seat.player and seat.player == caller.player:
                    seating.note_player(seat.player, seat.name or "", caller.address)
            if first_change:
                return writer.insert(table, first_change(host_token))
            return writer.insert(table, gameplay.start() if start else writer.no_change)

    # The server takes no lock here, because its own transaction may already hold the database's.
    with nullcontext() if by_server else rooms.counting:
        for code, host_token in _codes_and_host_tokens(request_id):
            room = models.Room.objects.filter(code=code)
            if not room.exists():
                try:
                    return OpenedTable(insert(code, host_token), "" if by_server else host_token)
                except IntegrityError:
                    if not room.exists():  # Otherwise another process has just taken the code.
                        raise
            for earlier in store.read_all(room.exclude(status="finished")):
                if earlier.host.token == digest(host_token) and now - earlier.created < _REPEAT_SECONDS:
                    return OpenedTable(earlier, host_token)
    raise AssertionError("There is always another code to try")


def _codes_and_host_tokens(request_id: str | None) -> Iterator[tuple[str, str]]:
    """A repeated request tries the same codes in the same order, so the rooms' primary key catches it."""
    for attempt in count():
        if request_id:
            seed = f"{request_id} {attempt}"
            yield rooms.derived_code(seed), derived_token("host", seed)
        else:
            yield rooms.new_code(), new_token("host")


def _seat_for(named: NamedPlayer, caller: Caller, now: float) -> Seat:
    player = Player.objects.select_related("successor").get(pk=named.player_id)
    player = player.successor or player  # A guest may have signed in while waiting to be paired.
    player_id, is_agent = str(player.pk), player.kind == Player.Kind.AGENT
    if player.kind != Player.Kind.GUEST and not player.owner_id:
        raise bad_request(phrase("That player has no account any more"))
    credentials = Credentials(browser=player_id)
    if is_agent:
        key = AgentKey.objects.filter(agent=player).first()
        if key is None:
            raise bad_request(phrase("That agent has no key"))
        credentials = Credentials(token=key.digest)
    return Seat(
        kind="agent" if is_agent else "human",
        any_kind=True,
        status="ready",
        name=renaming.fixed_seat_name(player_id) or named.name or player.name or "Guest",
        player=player_id,
        since=now,
        credentials=SeatCredentials(current=credentials),
        rating_flags=RatingFlags(claimed_by_host=player_id == caller.player),
    )
