"""What the two sides of a challenge or an invitation are told when it opens and when it ends."""

from django.db.models import QuerySet

from arcade.matchmaking import inbox
from arcade.matchmaking.lock import locked
from arcade.matchmaking.models import Challenge


def _topic(challenge: Challenge) -> str:
    return f"challenge {challenge.pk}"


def announce(challenge: Challenge) -> None:
    data: dict[str, object] = {"challengeId": challenge.pk, "game": challenge.game, "pace": challenge.pace}
    data |= {"options": challenge.options, "seats": challenge.seat_count}
    if challenge.is_invitation:
        data["code"] = challenge.room_id
    kind = "invitation" if challenge.is_invitation else "challenge"
    inbox.post(
        inbox.event(challenge.recipient_id, kind, data, topic=_topic(challenge), sender=challenge.sender_id)
    )


def end(challenges: QuerySet[Challenge], status: Challenge.Status) -> None:
    """End those of the challenges that are still open. Both sides are told, so that all their tabs know."""
    with locked():
        ended = list(challenges.filter(status=Challenge.Status.OPEN))
        Challenge.objects.filter(pk__in=[challenge.pk for challenge in ended]).update(status=status)
        inbox.close([_topic(challenge) for challenge in ended])
        for challenge in ended:
            data = {"challengeId": challenge.pk, "game": challenge.game, "status": status.value}
            inbox.post(
                inbox.event(challenge.sender_id, "challengeEnded", data),
                inbox.event(challenge.recipient_id, "challengeEnded", data),
            )
