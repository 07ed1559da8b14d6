"""The changes that arrange the seats before a game starts."""

import uuid
from dataclasses import replace
from typing import Literal

from django.db.models import Case, F, Value, When

from accounts.models import Player
from arcade.tables import access
from arcade.tables.access import Caller
from arcade.tables.changes import Change, ChangeResult
from arcade.tables.refusal import Refusal, bad_request, forbidden
from arcade.tables.table import Table
from arcade.tables.values.chat import Voice
from arcade.tables.values.credentials import Credentials, SeatCredentials
from arcade.tables.values.mutes_and_kicks import MutedPlayer
from arcade.tables.values.seat import RatingFlags, Seat
from arcade.tables.values.time_and_presence import Now
from games.codec import frozen_dataclass
from games.phrases import Phrase, phrase

_REMEMBERED = 100
"""How many muted players, and how many kicked ones, a room remembers."""


@frozen_dataclass
class Claim:
    kind: Literal["human", "agent"]
    name: str
    label: str | None
    seat: int | None
    claim_id: str | None
    """Hashed, like the token."""
    token: str
    player: str | None
    """Whom to credit. Without one, the seat gets a guest of its own."""
    same_person: frozenset[str] = frozenset()
    """Every player that is this person: the account, its agents and the guests that it once was."""


def _taken(reason: Phrase) -> Refusal:
    return Refusal(409, "SEAT_TAKEN", reason)


def seat_at(table: Table, number: int) -> Seat:
    """The seat with a number that a caller sent, or a refusal."""
    if not 0 <= number < len(table.seats):
        raise bad_request(
            phrase("There is no such seat: this table has seats 0 to {last}", last=len(table.seats) - 1)
        )
    return table.seats[number]


def require_not_left(seat: Seat) -> None:
    if seat.left:
        raise bad_request(phrase("That seat's player has left the game for good"))


def _require_waiting(table: Table) -> None:
    if table.status != "waiting":
        raise bad_request(phrase("Seats cannot change once the game has started"))


def claim(caller: Caller, wanted: Claim) -> Change:
    """Take an open seat. A claim that is repeated before its token is used gets the same seat."""
    player = wanted.player or str(uuid.uuid4())
    granted = Credentials(token=wanted.token, browser=caller.player)

    def change(table: Table, now: Now) -> ChangeResult | Table:
        for number, seat in enumerate(table.seats):
            if wanted.claim_id and seat.credentials.claim_id == wanted.claim_id:
                if not seat.credentials.token_unused:
                    raise _taken(phrase("That claim succeeded, and its token has been used"))
                return table.with_credentials(number, replace(seat.credentials, current=granted))
        if caller.player and access.seat_held(table, caller) is not None:
            raise _taken(phrase("You already have a seat at this table"))
        is_host = access.is_creator(table, caller) or wanted.same_person & table.host_players
        if not is_host and wanted.same_person.intersection(table.conduct.kicked):
            raise forbidden(phrase("The host has removed you from this room"))
        number = _open_seat(table, wanted)
        seat = replace(
            table.seats[number],
            kind=wanted.kind,
            status="claimed",
            name=wanted.name,
            label=wanted.label,
            player=player,
            since=now.time,
            credentials=SeatCredentials(
                current=granted, claim_id=wanted.claim_id, token_unused=wanted.claim_id is not None
            ),
            rating_flags=RatingFlags(claimed_by_host=access.is_creator(table, caller)),
        )
        return ChangeResult(table=_seated(table, number, seat, wanted.same_person), effects=(save_player,))

    def save_player() -> None:
        if wanted.player:
            note_player(player, wanted.name, caller.address)
        else:
            Player.objects.create(id=player, name=wanted.name, address=caller.address)

    return change


def _seated(table: Table, number: int, seat: Seat, same_person: frozenset[str]) -> Table:
    """A person whom the host has muted is muted in any seat, and cannot talk by choosing a new name."""
    left = [one for one in table.conduct.muted if one.player in same_person]
    seated = [one for one in table.seats if one.player in same_person and one.voice.muted_by_host]
    if left or seated:
        name = left[0].name if left else seated[0].name
        seat = replace(seat, name=name, label=None, voice=Voice(muted=True))
        others = tuple(one for one in table.conduct.muted if one not in left)
        table = replace(table, conduct=replace(table.conduct, muted=others))
    return table.with_seat(number, seat)


def note_player(player: str, name: str, address: str) -> None:
    """Staff know a guest by its last name at a table, and can block anyone's last address."""
    guest_name = Case(When(kind=Player.Kind.GUEST, then=Value(name)), default=F("name"))
    Player.objects.filter(pk=player).update(address=address, name=guest_name)


def _open_seat(table: Table, wanted: Claim) -> int:
    if wanted.seat is not None:
        seat_at(table, wanted.seat)
    if table.status != "waiting":
        raise _taken(phrase("The game has started, and every seat is taken"))
    for number, seat in enumerate(table.seats):
        if (
            seat.status == "open"
            and (seat.any_kind or seat.kind == wanted.kind)
            and wanted.seat in (None, number)
        ):
            return number
    raise _taken(
        phrase("No seat is open for that kind of player")
        if wanted.seat is None
        else phrase("That seat is not open for that kind of player")
    )


def ready(caller: Caller, is_ready: bool) -> Change:
    """The caller says that their seat is ready, or no longer is."""

    def change(table: Table, now: Now) -> Table:
        number = access.require_seat(table, caller)
        seat = table.seats[number]
        if (seat.status == "ready") == is_ready:
            return table
        _require_waiting(table)
        return table.with_seat(number, replace(seat, status="ready" if is_ready else "claimed"))

    return change


def rename(caller: Caller, name: str) -> Change:
    """The caller changes the name on their seat, before the start."""

    def change(table: Table, now: Now) -> Table:
        number = access.require_seat(table, caller)
        _require_waiting(table)
        if table.seats[number].voice.muted_by_host:
            raise forbidden(phrase("A muted seat cannot change its name"))
        return table.with_seat(number, replace(table.seats[number], name=name))

    return change


def reopened(table: Table, number: int) -> Table:
    """The table with that seat open again, and with no requests for seats."""
    seat = table.seats[number]
    if seat.player and seat.voice.muted_by_host:
        muted = (*table.conduct.muted, MutedPlayer(player=seat.player, name=seat.name or ""))
        table = replace(table, conduct=replace(table.conduct, muted=muted[-_REMEMBERED:]))
    return replace(table.with_seat(number, Seat(kind=seat.kind, any_kind=seat.any_kind)), reclaims=())


def by_host(caller: Caller, arrange: Change) -> Change:
    """Lets the host make one of the arrangements below."""

    def change(table: Table, now: Now) -> ChangeResult | Table:
        access.require_host(table, caller, now)
        _require_waiting(table)
        return arrange(table, now)

    return change


def add(seat: Seat) -> Change:
    """Add a seat at the end, if the game allows one more."""

    def change(table: Table, now: Now) -> Table:
        if len(table.seats) + 1 not in table.game.seats:
            raise bad_request(phrase("This game has at most {most} seats", most=table.game.seats[-1]))
        return replace(table, seats=(*table.seats, seat))

    return change


def add_hosted(hosted: Seat, number: int | None) -> Change:
    """Put a bot or a model in that seat; with no number, in the first open seat or a new one."""

    def change(table: Table, now: Now) -> ChangeResult | Table:
        open_seats = [n for n, seat in enumerate(table.seats) if seat.status == "open"]
        if number is None:
            return table.with_seat(open_seats[0], hosted) if open_seats else add(hosted)(table, now)
        if seat_at(table, number).status != "open":
            raise bad_request(phrase("That seat is not open"))
        return table.with_seat(number, hosted)

    return change


def replace_with(hosted: Seat, number: int) -> Change:
    """Put a bot or a model in the seat, whoever is in it."""

    def change(table: Table, now: Now) -> Table:
        seat_at(table, number)
        return reopened(table, number).with_seat(number, hosted)

    return change


def fill(hosted: Seat) -> Change:
    """Put a bot or a model in every open seat."""
    return lambda table, now: replace(
        table, seats=tuple(hosted if s.status == "open" else s for s in table.seats)
    )


def remove(number: int) -> Change:
    """Take away a seat that no player holds. The seats after it move down by one."""

    def change(table: Table, now: Now) -> Table:
        if seat_at(table, number).player:
            raise bad_request(phrase("Only an open or hosted seat can be removed: kick its player first"))
        if len(table.seats) - 1 not in table.game.seats:
            raise bad_request(phrase("This game needs at least {least} seats", least=table.game.seats[0]))
        return replace(table, seats=table.seats[:number] + table.seats[number + 1 :], reclaims=())

    return change


def kick(number: int) -> Change:
    """Open a seat that a player, a bot or a model is in. The player cannot sit down in this room again."""

    def change(table: Table, now: Now) -> Table:
        seat = seat_at(table, number)
        if seat.status == "open":
            raise bad_request(phrase("That seat is open already"))
        if seat.hosted:
            return table.with_seat(number, Seat(kind="human", any_kind=True))
        kicked = (*table.conduct.kicked, *filter(None, {seat.player, seat.credentials.current.browser}))
        table = replace(table, conduct=replace(table.conduct, kicked=kicked[-_REMEMBERED:]))
        return reopened(table, number)

    return change
