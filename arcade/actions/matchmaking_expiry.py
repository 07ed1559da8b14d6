"""The periodic jobs that end the seeks and challenges which nobody is waiting on, and delete old rows."""

from collections.abc import Sequence

from arcade.actions import challenges, pairing
from arcade.background import scheduler
from arcade.matchmaking import challenge_events, inbox, no_shows, online, seek_queue
from arcade.matchmaking.lock import locked
from arcade.matchmaking.models import Challenge, NoShow, Seek
from arcade.people import sanctions
from arcade.tables import downtime, uptime, wall_time

_DAY = 24 * 3600
_CHALLENGE_LASTS = {"live": 20 * 60, "days": 14 * _DAY}
_DAYS_SEEK_LASTS = 14 * _DAY
_AT_ONCE = 500


def _batches(ids: Sequence[str]) -> list[Sequence[str]]:
    return [ids[first : first + _AT_ONCE] for first in range(0, len(ids), _AT_ONCE)]


@scheduler.every(5, roles=["matches"])
def expire_seeks() -> None:
    uptime.monitor.current_outages()  # A process that has just woken must learn of the outage first.
    now, online_players = wall_time.now(), online.players()
    here, gone = [], []
    for seek_id, player, pace, seen_at in seek_queue.waiting().values_list("id", "player", "pace", "seen_at"):
        if str(player) in online_players:
            here.append(seek_id)
        elif online.has_left(seen_at) if pace == "live" else now - seen_at > _DAYS_SEEK_LASTS:
            gone.append(seek_id)
    for ids in _batches(here):
        with locked():
            Seek.objects.filter(pk__in=ids).update(seen_at=now)
    for ids in _batches(gone):
        seek_queue.end(Seek.objects.filter(pk__in=ids, seen_at__lt=now), "offline")
    sanctioned = seek_queue.waiting().filter(player__in=sanctions.in_force().values("player"))
    for seek in sanctioned:
        if not pairing.may_be_seated(str(seek.player_id), seek.pace):
            seek_queue.end(Seek.objects.filter(pk=seek.pk), "refused")


@scheduler.every(5, roles=["matches"])
def expire_challenges() -> None:
    """A live challenge lasts only while its sender is there to play it."""
    outages = uptime.monitor.current_outages()
    now, online_players = wall_time.now(), online.players()
    for offer in Challenge.objects.filter(status=Challenge.Status.OPEN):
        stored = Challenge.objects.filter(pk=offer.pk)
        is_too_old = downtime.reachable_seconds(offer.created, now, outages) > _CHALLENGE_LASTS[offer.pace]
        is_here = str(offer.sender_id) in online_players
        is_deserted = offer.pace == "live" and not is_here and online.has_left(offer.seen_at)
        if is_too_old or is_deserted or not challenges.can_be_played(offer):
            challenge_events.end(stored, Challenge.Status.EXPIRED)
        elif is_here and offer.pace == "live":
            stored.update(seen_at=now)


@scheduler.every(600, roles=["matches"])
def purge_matchmaking() -> None:
    now = wall_time.now()
    inbox.purge()
    Seek.objects.filter(paired_at__lt=now - _DAY, room__announced__is_over=True).delete()
    NoShow.objects.filter(at__lt=now - no_shows.REMEMBERED_SECONDS).delete()
    ended = Challenge.objects.exclude(status=Challenge.Status.OPEN)
    ended.filter(created__lt=now - _CHALLENGE_LASTS["days"] - _DAY).delete()
