"""The periodic jobs that send notices. Each has its own thread, so a slow service delays nothing else."""

from arcade.background import scheduler
from arcade.matchmaking import inbox
from arcade.matchmaking.models import InboxEvent
from arcade.notifications import collecting, mail, push

_UNTIL_PRESENCE_IS_KNOWN = 20
"""After a restart, the open pages need this long to reconnect. Until then, everyone looks absent."""

_collected_up_to = 0
"""It only saves work: a new process starts from 0, and finds the notices that are already stored."""


@scheduler.every(2, roles=["matches"], first_after=_UNTIL_PRESENCE_IS_KNOWN)
def collect_notices() -> None:
    global _collected_up_to
    latest = inbox.latest_id()
    if latest != _collected_up_to:
        collecting.collect(InboxEvent.objects.filter(id__gt=_collected_up_to, id__lte=latest))
        _collected_up_to = latest


@scheduler.every(2, roles=["matches"], first_after=_UNTIL_PRESENCE_IS_KNOWN)
def send_pushes() -> None:
    push.send_due()


@scheduler.every(60, roles=["matches"])
def send_letters() -> None:
    mail.send_due()
