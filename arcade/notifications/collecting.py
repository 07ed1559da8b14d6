"""Chooses the inbox events that deserve a notice, and schedules each turn's one reminder."""

from collections.abc import Iterator

from django.db.models import F, QuerySet

from accounts.models import Player
from arcade.matchmaking import online
from arcade.matchmaking.models import InboxEvent
from arcade.notifications.models import Notice
from arcade.tables import downtime, presence, store, uptime, wall_time
from arcade.tables.models import Room
from arcade.tables.table import Table
from arcade.tables.turn_clocks import DAY

MAIL_AFTER = 10 * 60
"""Mail waits this long, so that one letter covers several games and a quick player gets none."""

_REQUESTS = ("challenge", "invitation")
_NEWS = ("gameStart", "gameOver")
_EVENTS_AT_ONCE = 200


def looking_players() -> set[str]:
    """Those who have a page of the site in sight, as every such page follows their inbox.

    A table's socket does not count, because a forgotten tab holds one open for days.
    """
    return online.listening_players()


def collect(events: QuerySet[InboxEvent], *, reminders_only: bool = False) -> None:
    """Store a notice for each of these events that concerns a subscriber. It is safe to repeat."""
    new = events.filter(
        type__in=["yourTurn", *_REQUESTS, *_NEWS],
        closed=False,
        player__kind=Player.Kind.PERSON,
        player__owner__subscriber__isnull=False,
        notices=None,
    ).annotate(account=F("player__owner"))
    while batch := list(new.order_by("id")[:_EVENTS_AT_ONCE]):
        rooms = Room.objects.filter(code__in=[event.data.get("code") for event in batch], over_days=True)
        over_days = {table.code: table for table in store.read_all(rooms)}
        looking, at_tables = looking_players(), set(presence.online_keys())
        notices: list[Notice] = []
        for event in batch:
            code, player = event.data.get("code"), str(event.player_id)
            is_there = player in looking or (code, player) in at_tables
            # A turn or a challenge that someone has seen still waits for them once they have left.
            is_seen = reminders_only or (event.type in _NEWS and is_there)
            notices += _notices(event, event.account, over_days.get(code), is_seen)
        Notice.objects.bulk_create(notices, ignore_conflicts=True)


def _notices(event: InboxEvent, account: int, over_days: Table | None, is_seen: bool) -> Iterator[Notice]:
    """`over_days` is the event's table, if that is a game over days. Mail is too slow for any other."""
    is_slow = over_days is not None or event.data.get("pace") == "days"
    is_urgent = event.type in (*_REQUESTS, "gameStart")
    yield Notice(
        subscriber_id=account,
        event=event,
        push_at=event.at if (is_slow or is_urgent) and not is_seen else None,
        mail_at=event.at + MAIL_AFTER if is_slow and not is_seen else None,
    )
    if over_days and event.type == "yourTurn":
        moment = _reminder_time(over_days, event.data["seat"])
        # Each move of a long turn is a new event with the same deadline, which must not be reminded of again.
        if moment and moment > wall_time.now():
            yield Notice(subscriber_id=account, event=event, is_reminder=True, push_at=moment, mail_at=moment)


def postpone_reminders(due: QuerySet[Notice]) -> None:
    """Put off those of these reminders whose deadlines an outage has moved since they were scheduled."""
    for notice in due.filter(is_reminder=True).select_related("event"):
        for table in store.read_all(Room.objects.filter(code=notice.event.data["code"])):
            moment = _reminder_time(table, notice.event.data["seat"])
            if moment and moment > wall_time.now():
                for channel in ("push_at", "mail_at"):
                    unsent = Notice.objects.filter(pk=notice.pk).exclude(**{channel: None})
                    unsent.update(**{channel: moment})


def _reminder_time(table: Table, seat: int) -> float | None:
    """A day before the deadline, or half of the time for a move if that is less."""
    decision = downtime.give_back(table, uptime.monitor.current_outages()).decision_of(seat)
    days = table.options.turn_days
    return decision.deadline - min(DAY, days * DAY / 2) if decision and days else None
