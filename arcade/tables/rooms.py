"""Rooms as a whole: their codes, the caps on how many are open, their rematches, and lists of them."""

import secrets
import threading
import uuid
from dataclasses import replace

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils.crypto import salted_hmac

from accounts.models import Player
from arcade.tables import access, models, presence, store, wall_time, who_moves_first
from arcade.tables.access import Caller
from arcade.tables.changes import Change, ChangeResult, announce
from arcade.tables.refusal import bad_request, forbidden, rate_limited, unauthorized
from arcade.tables.table import Table
from arcade.tables.values.chat import Chat
from arcade.tables.values.credentials import Credentials, SeatCredentials
from arcade.tables.values.host import Host
from arcade.tables.values.seat import RatingFlags, Seat
from arcade.tables.values.time_and_presence import Now
from games.contract import AnyGame
from games.options import Options
from games.phrases import phrase
from games.registry import GAMES

# No 0, O, 1 or I: codes are read aloud and typed.
_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
_COUNTS_UNSTARTED = 2 * 3600
_COUNTS_EMPTY = 15 * 60
_RETRY = 60
_DESERTED_TOO = 5
"""With its deserted games, an address may have this many times `ARCADE_OPEN_ROOMS`."""

counting = threading.Lock()
"""Held from the check of a cap until the write that it allows, so that two requests cannot both pass."""


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(store.CODE_LENGTH))


def derived_code(seed: str) -> str:
    """Looks like a new code, but is the same for the same seed and secret key."""
    secret = salted_hmac("room code", seed, algorithm="sha256").digest()
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in secret[: store.CODE_LENGTH])


def _counts_as_open(table: Table, now: float) -> bool:
    empty = all(seat.status == "open" for seat in table.seats)
    if table.status == "playing" or table.options.turn_days:
        return True
    return now - table.created < (_COUNTS_EMPTY if empty else _COUNTS_UNSTARTED)


def _maybe_open(now: float) -> "QuerySet[models.Room]":
    """Leaves out most of those that do not count, so that they are not even read."""
    recent = Q(created_at__gt=wall_time.moment(now - _COUNTS_UNSTARTED))
    return models.Room.objects.exclude(status="finished").filter(
        Q(status="playing") | Q(over_days=True) | recent
    )


def _in_use(tables: list[Table]) -> int:
    """How many of these rooms somebody is using.

    People leave a game against bots by pressing Play again or by closing the tab. So all such games of one
    person count as one, and as none while that person is offline.
    """
    shared, playing_bots = 0, set()
    for table in tables:
        players = [number for number, seat in enumerate(table.seats) if seat.kind != "hosted"]
        if table.status != "playing" or [table.seats[number].kind for number in players] != ["human"]:
            shared += 1
        elif presence.now_at(table).is_online(table.seats[players[0]]):
            playing_bots.add(table.seats[players[0]].player)
    return shared + len(playing_bots)


def require_under_room_cap(address: str) -> None:
    """Refuse an address that has as many rooms open as it may."""
    now = wall_time.now()
    rooms = _maybe_open(now).filter(address=address, over_days=False)
    limit = settings.ARCADE_OPEN_ROOMS
    if rooms.count() < limit:
        return
    tables = [table for table in store.read_all(rooms) if _counts_as_open(table, now)]
    if _in_use(tables) >= limit or len(tables) >= _DESERTED_TOO * limit:
        raise rate_limited(
            phrase("Your address has {limit} open rooms: finish one, or let one expire.", limit=limit), _RETRY
        )


def require_valid_setup(game: AnyGame, options: Options, seat_count: int) -> None:
    if seat_count not in game.seats:
        least, most = game.seats[0], game.seats[-1]
        raise bad_request(
            phrase("This game takes {number} seats", number=least)
            if least == most
            else phrase("This game takes {least} to {most} seats", least=least, most=most)
        )
    if options.turn_days and not game.table_rules.over_days:
        raise bad_request(phrase("This game cannot be played over days"))
    if (game.match_seconds(options) or 0) > 60 * settings.ARCADE_MAX_MATCH_MINUTES:
        raise bad_request(
            phrase(
                "matchMinutes can be at most {most} on this server", most=settings.ARCADE_MAX_MATCH_MINUTES
            )
        )


def require_under_bot_table_cap() -> None:
    running = models.Room.objects.filter(bots_only=True, game__in=GAMES).exclude(status="finished").count()
    if running >= settings.ARCADE_BOT_TABLES:
        raise rate_limited(phrase("The server is running as many tables of bots as it allows."), _RETRY)


def _reserved(seat: Seat, now: float, new_guest: uuid.UUID) -> Seat:
    """The seat in the rematch: the same player and token, not ready yet."""
    if seat.hosted:
        return Seat(kind=seat.kind, status="ready", name=seat.name, label=seat.label, hosted=seat.hosted)
    if seat.credentials.current == Credentials():  # Its player has been deleted.
        return Seat(kind=seat.kind, any_kind=seat.any_kind)
    return Seat(
        kind=seat.kind,
        any_kind=seat.any_kind,
        status="claimed",
        name=seat.name,
        label=seat.label,
        # Whoever reclaimed a seat plays the rematch for themselves, not for the seat's first player.
        player=(seat.credentials.current.browser or str(new_guest))
        if seat.credentials.former
        else seat.player,
        since=now,
        credentials=SeatCredentials(current=seat.credentials.current),
        rating_flags=RatingFlags(claimed_by_host=seat.rating_flags.claimed_by_host),
        voice=replace(seat.voice, recent_lines=()),
    )


def _host_of_rematch(table: Table) -> Host:
    """The browser that reclaimed the creator's seat is the host of the rematch."""
    for seat in table.seats:
        was_creator = (
            seat.credentials.former
            and table.host.browser
            and seat.credentials.former.browser == table.host.browser
        )
        if was_creator and seat.credentials.current.browser:
            return replace(table.host, browser=seat.credentials.current.browser)
    return table.host


def _open_rematch(table: Table) -> None:
    """A seat that was reclaimed by a token alone is credited to a new guest, whose row is made here."""
    guests = [Player(id=seat.player, name=seat.name or "") for seat in table.seats if seat.player]
    Player.objects.bulk_create(guests, ignore_conflicts=True)
    store.insert(table)


def rematch(caller: Caller, house_bot: Seat) -> Change:
    """The change to a finished table that opens its one rematch, in the same transaction.

    `house_bot` takes the place of each player who left the game.
    """
    code, guest_ids = new_code(), uuid.uuid4()

    def change(table: Table, now: Now) -> ChangeResult | Table:
        if access.identify(table, caller, now) == access.SPECTATOR:
            raise unauthorized(phrase("Only the host or a seat can ask for a rematch"))
        if table.status != "finished":
            raise bad_request(phrase("A rematch can be opened once the game is over"))
        if table.closed_by_staff:
            raise forbidden(phrase("A moderator closed this table"))
        if table.rematch:
            return table
        again = Table(
            code=code,
            game_id=table.game_id,
            created=now.time,
            address=caller.address,
            host=_host_of_rematch(table),
            seats=tuple(
                house_bot if seat.left else _reserved(seat, now.time, uuid.uuid5(guest_ids, str(number)))
                for number, seat in enumerate(table.seats)
            ),
            options=table.options,
            chat=Chat(policy=table.chat.policy),
            conduct=table.conduct,
        )
        again = who_moves_first.alternated(again, table)
        told = announce(replace(table, rematch=again.code), now, phrase("A rematch is open."))
        return replace(told, effects=(lambda: _open_rematch(again),))

    return change
