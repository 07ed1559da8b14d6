"""What a notice says, in the active language. It shows no room's code, no position and no talk."""

from collections.abc import Sequence
from typing import NamedTuple

from django.conf import settings
from django.urls import reverse
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from accounts.models import Player
from arcade.notifications.models import Notice, Subscriber
from arcade.tables import downtime, store, uptime, wall_time
from arcade.tables.models import Room
from arcade.tables.table import Table
from games.phrases import translate
from games.registry import game_or_placeholder


class Message(NamedTuple):
    headline: str
    detail: str
    path: str
    """It leads only its owner to the room, once they have signed in."""


def site_url(subscriber: Subscriber) -> str:
    return settings.ARCADE_URL or subscriber.site_url


def messages(notices: Sequence[Notice]) -> list[Message]:
    """One message for each game or challenge, from its latest notice. The newest comes first."""
    in_order = sorted(notices, key=lambda notice: (notice.event_id, notice.is_reminder))
    latest = {notice.event.data.get("code") or notice.event_id: notice for notice in in_order}
    tables = {table.code: table for table in store.read_all(Room.objects.filter(code__in=map(str, latest)))}
    return [_message(notice, tables.get(str(key))) for key, notice in reversed(latest.items())]


def headline_of_all(messages: Sequence[Message]) -> str:
    if len(messages) == 1:
        return messages[0].headline
    text = ngettext("News from %(count)d game", "News from %(count)d games", len(messages))
    return text % {"count": len(messages)}


def _message(notice: Notice, table: Table | None) -> Message:
    event = notice.event
    game = game_or_placeholder(event.data["game"])
    names = {
        "game": translate(game.name, game.translations(get_language() or settings.LANGUAGE_CODE)),
        "name": event.sender.name if event.sender and event.sender.handle else _("Guest"),
    }
    headline = {
        "challenge": _("%(name)s challenges you: %(game)s"),
        "invitation": _("%(name)s invites you: %(game)s"),
        "gameStart": _("Your game has started: %(game)s"),
        "gameOver": _("Your game is over: %(game)s"),
        "yourTurn": _("Time is running out: %(game)s") if notice.is_reminder else _("Your turn: %(game)s"),
    }[event.type]
    seat = event.data.get("seat")
    details = [_rivals(table, seat), _time_left(table, seat)] if table and seat is not None else []
    return Message(headline % names, " ".join(filter(None, details)), reverse("notice", args=[notice.pk]))


def _rivals(table: Table, own: int) -> str:
    """Only accounts are named. A name that was typed at the table could be anything, such as a link."""
    ids = [seat.player for number, seat in enumerate(table.seats) if seat.player and number != own]
    names = (
        Player.objects.filter(pk__in=ids, owner__isnull=False).order_by("name").values_list("name", flat=True)
    )
    return _("Against %(names)s.") % {"names": ", ".join(names)} if names else ""


def _time_left(table: Table, seat: int) -> str:
    decision = downtime.give_back(table, uptime.monitor.current_outages()).decision_of(seat)
    hours = round((decision.deadline - wall_time.now()) / 3600) if decision else 0
    if hours < 1:
        return ""
    return ngettext("You have about %(count)d hour.", "You have about %(count)d hours.", hours) % {
        "count": hours
    }
