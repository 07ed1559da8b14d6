"""Each player's stored, ordered list of events: posting them, closing them and reading them."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple
from uuid import UUID

from django.db.models import Max, Q

from arcade.matchmaking.lock import locked
from arcade.matchmaking.models import InboxEvent
from arcade.tables import wall_time

KEPT_SECONDS = 24 * 3600
_EVENTS_A_PAGE = 200
_DELETED_AT_ONCE = 500


def event(
    player: UUID | str,
    type: str,
    data: Mapping[str, object],
    *,
    topic: str = "",
    sender: UUID | str | None = None,
) -> InboxEvent:
    """An event to give to `post`. `data` holds its JSON fields, and must hold no secret and no player's name.

    The `sender` is shown as `from`, by its name at the time of reading. An event with a `topic` is open, and
    is kept, until `close` is called for that topic. Any other event is kept for a day.
    """
    return InboxEvent(
        player_id=player, type=type, data=data, topic=topic, sender_id=sender, at=wall_time.now()
    )


def post(*events: InboxEvent) -> None:
    """Store the events. Inside a transaction, they are delivered only if it commits."""
    if events:
        with locked():
            InboxEvent.objects.bulk_create(events)


def close(topics: Collection[str]) -> None:
    """Leave the events of these topics out of `after=0`. A reader who is further on still gets them."""
    with locked():
        InboxEvent.objects.filter(topic__in=topics, closed=False).update(closed=True)


class Page(NamedTuple):
    events: Sequence[InboxEvent]
    up_to: int


def latest_id(player: str | None = None) -> int:
    """The id of the player's newest event, or of the whole site's."""
    events = InboxEvent.objects.filter(player__pk=player) if player else InboxEvent.objects.all()
    return int(events.aggregate(latest=Max("id"))["latest"] or 0)


def read(player: str, after: int, turns: bool = True) -> Page:
    """The player's events after that id, oldest first. From 0, those that have been closed are left out."""
    latest = latest_id(player)
    if after > latest and after > latest_id():  # The site has been restored from a backup.
        after = 0
    if latest <= after:
        return Page((), after)
    found = InboxEvent.objects.filter(player__pk=player, id__gt=after, id__lte=latest)
    if after == 0:
        found = found.filter(closed=False)
    if not turns:
        found = found.exclude(type="yourTurn")
    events = list(found.select_related("sender").order_by("id")[:_EVENTS_A_PAGE])
    return Page(events, events[-1].pk if len(events) == _EVENTS_A_PAGE else latest)


def purge() -> None:
    """Delete the old events that are not open. The newest stays, because `read` compares with its id."""
    old = InboxEvent.objects.filter(
        Q(closed=True) | Q(topic=""), at__lt=wall_time.now() - KEPT_SECONDS, id__lt=latest_id()
    )
    while ids := list(old.values_list("id", flat=True)[:_DELETED_AT_ONCE]):
        InboxEvent.objects.filter(id__in=ids).delete()
