"""What signing in, exporting and deleting do with a player's seeks, challenges, follows and inbox."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Q

from accounts.models import Player
from arcade.matchmaking import challenge_events, matchmaking_json
from arcade.matchmaking.lock import locked
from arcade.matchmaking.models import Challenge, ChallengeSetting, Follow, InboxEvent, NoShow, Seek
from arcade.tables import wall_time
from games.codec import Json


def adopt(guest: Player, person: Player) -> None:
    """Give the account what its browser had as a guest. Where both have the same, the account's is kept."""
    with locked():
        for game, pace in person.seeks.filter(room=None).values_list("game", "pace"):
            guest.seeks.filter(game=game, pace=pace, room=None).delete()
        challenge_events.end(guest.challenges_sent.filter(recipient=person), Challenge.Status.CANCELLED)
        guest.follows.filter(Q(followed=person) | Q(followed__followers__follower=person)).delete()
        for rows in (guest.seeks, guest.no_shows, guest.inbox):
            rows.update(player=person)
        guest.challenges_sent.update(sender=person)
        guest.follows.update(follower=person)
        InboxEvent.objects.filter(sender=guest).update(sender=person)


def export(player: Player) -> Json:
    challenges = Challenge.objects.filter(Q(sender=player) | Q(recipient=player)).order_by("created")
    setting = ChallengeSetting.objects.filter(player=player).first()
    return {
        "seeks": [matchmaking_json.seek(seek) for seek in player.seeks.order_by("created")],
        "challenges": [
            matchmaking_json.challenge(one) for one in challenges.select_related("sender", "recipient")
        ],
        "challengers": setting.challengers if setting else "anyone",
        "following": list(player.follows.order_by("pk").values_list("followed__name", flat=True)),
        "noShows": [wall_time.iso(no_show.at) for no_show in player.no_shows.order_by("at")],
        "inbox": [
            matchmaking_json.event(event) for event in player.inbox.select_related("sender").order_by("pk")
        ],
    }


def erase(players: Collection[UUID]) -> None:
    """The other side of an open challenge is told that it has ended."""
    with locked():
        challenges = Challenge.objects.filter(Q(sender__in=players) | Q(recipient__in=players))
        challenge_events.end(challenges, Challenge.Status.CANCELLED)
        challenges.delete()
        InboxEvent.objects.filter(Q(player__in=players) | Q(sender__in=players)).delete()
        Follow.objects.filter(Q(follower__in=players) | Q(followed__in=players)).delete()
        for model in (Seek, NoShow, ChallengeSetting):
            model.objects.filter(player__in=players).delete()
