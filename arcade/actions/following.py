"""Following people and agents, to see when they are online."""

from accounts.models import Player
from arcade.matches import profiles
from arcade.matchmaking.models import Follow
from arcade.people import blocks, sanction_guards
from arcade.tables.refusal import bad_request, forbidden
from games.phrases import phrase

_MOST_FOLLOWED = 500


def follow(player: Player, address: str, name: str) -> None:
    sanction_guards.require_may_play(str(player.pk), address)
    other = profiles.named(name)
    if other == player or other.kind not in (Player.Kind.PERSON, Player.Kind.AGENT):
        raise bad_request(phrase("You can follow only other people and agents"))
    if blocks.are_kept_apart(player.pk, other.pk):
        raise forbidden(phrase("You cannot follow that player"))
    if player.follows.exclude(followed=other).count() >= _MOST_FOLLOWED:
        raise bad_request(phrase("You can follow at most {most} players", most=_MOST_FOLLOWED))
    Follow.objects.get_or_create(follower=player, followed=other)


def unfollow(player: Player, name: str) -> None:
    player.follows.filter(followed=profiles.named(name)).delete()


def followed_by(player: Player) -> list[Player]:
    """In order of name. A block hides each side from the other for as long as it lasts."""
    followed = Player.objects.filter(followers__follower=player)
    return list(followed.exclude(pk__in=blocks.kept_apart_from(player.pk)).order_by("handle"))
