"""Signing up or in keeps what the browser did as a guest."""

from dataclasses import replace

from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest

from accounts import identity
from accounts.models import Player, User
from arcade.matches import account_changes
from arcade.matchmaking import account_data
from arcade.people import sanctions, table_updates
from arcade.tables.models import Room
from arcade.tables.table import Table
from arcade.tables.values.seat import Seat
from arcade.tables.values.time_and_presence import Now
from arcade.tournaments import account_data as tournament_data


def adopt(request: HttpRequest, user: User, **_: object) -> None:
    """Receives `user_logged_in`, and gives the browser's guest matches and seats to the account."""
    guest_id = request.session.get(identity.GUEST)
    if guest_id and (guest := Player.objects.filter(pk=guest_id).first()):
        if sanctions.is_of_another_account(guest, user):
            del request.session[identity.GUEST]
            return
        account_player = identity.person_of(user)
        account_changes.adopt(guest, account_player)
        account_data.adopt(guest, account_player)
        tournament_data.adopt(guest, account_player)
        del request.session[identity.GUEST]
        transaction.on_commit(lambda: _move_seats(guest, str(account_player.pk)))


def _move_seats(guest: Player, account_player: str) -> None:
    """Give the guest's seats and hosted rooms to the account, whose cookie then opens them on any device."""

    def moved(seat: Seat) -> Seat:
        if seat.credentials.current.browser != str(guest.pk):
            return seat
        return replace(
            seat,
            credentials=replace(
                seat.credentials, current=replace(seat.credentials.current, browser=account_player)
            ),
        )

    def change(table: Table, now: Now) -> Table:
        # Nobody gets to see two hands.
        seated = any(seat.credentials.current.browser == account_player for seat in table.seats)
        seats = table.seats if seated else tuple(map(moved, table.seats))
        host = (
            replace(table.host, browser=account_player) if table.host.browser == str(guest.pk) else table.host
        )
        after = replace(table, host=host, seats=seats)
        return table if after == table else after

    hosted = Room.objects.filter(~Q(status="finished"), snapshot__contains=str(guest.pk))
    table_updates.change_all(
        [*table_updates.rooms_of([guest.pk]), *hosted.values_list("code", flat=True)], change
    )
