"""Finds the notices that are due, and hands each to exactly one sender."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from django.db import transaction
from django.db.models import QuerySet

from arcade.notifications import collecting
from arcade.notifications.models import Notice, Subscriber
from arcade.people import sanction_guards
from arcade.tables import wall_time
from arcade.tables.refusal import Refusal

Channel: TypeAlias = Literal["push_at", "mail_at"]
"""The field of a notice that says when it is due by that means."""


def due(channel: Channel, ahead: float = 0) -> QuerySet[Notice]:
    return Notice.objects.filter(**{f"{channel}__lte": wall_time.now() + ahead})


def drop(channel: Channel, notices: QuerySet[Notice]) -> None:
    """It reads first, so that a job with nothing to do never takes the database's write lock from a move."""
    if notices.exists():
        notices.update(**{channel: None})


def absent_subscribers(channel: Channel, notices: QuerySet[Notice]) -> Iterator[Subscriber]:
    """Those who have any of these notices and are not on the site. The others' notices keep waiting."""
    drop(channel, due(channel).filter(event__closed=True))
    players = {account: str(player) for account, player in notices.values_list("subscriber", "event__player")}
    looking = collecting.looking_players() if players else set()
    for account, player in players.items():
        if player in looking:
            continue
        collecting.postpone_reminders(due(channel).filter(subscriber=account))
        if not due(channel).filter(subscriber=account).exists():
            continue
        subscriber = Subscriber.objects.filter(pk=account, user__is_active=True).first()
        if subscriber and not _is_banned(player):
            yield subscriber
        else:
            drop(channel, due(channel).filter(subscriber=account))


def _is_banned(player: str) -> bool:
    try:
        sanction_guards.require_may_play(player, "")
    except Refusal:
        return True
    return False


@transaction.atomic
def take(channel: Channel, notices: QuerySet[Notice]) -> Sequence[Notice]:
    """Mark the notices as sent, before they are. A process that dies then loses one, and never repeats it."""
    found = notices.filter(event__closed=False).select_related("event__sender").order_by("pk")
    taken = list(found.select_for_update(of=["self"]))
    Notice.objects.filter(pk__in=[notice.pk for notice in taken]).update(**{channel: None})
    return taken
