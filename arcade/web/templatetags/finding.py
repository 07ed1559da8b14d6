"""`{% load finding %}`: a visitor's notices, and what a page needs in order to offer a challenge."""

from django import template

from accounts.models import Player
from arcade.matchmaking import online
from arcade.web.finding import notice_polls, notices, who_is_here
from arcade.web.results import display_names
from arcade.web.visitor import viewer_of
from games.contract import AnyGame
from games.registry import GAMES

register = template.Library()
register.filter("figure", display_names.figure)


@register.filter
def game_with_id(game_id: str) -> AnyGame:
    return GAMES[game_id]


@register.inclusion_tag("finding/notices.html", takes_context=True)
def site_notices(context: template.Context, at_room: str = "") -> dict[str, object]:
    """The header's badge, and the script that keeps it current. A view may have read the notices already."""
    request, found = context["request"], context.get("player_notices")
    if found is None and (viewer := viewer_of(request)):
        found = notices.for_player(viewer, at_room)
    if found is None:
        return {}
    return {"notices": found, "at_room": at_room, "json": notice_polls.as_json(request, found)}


@register.inclusion_tag("finding/profile_actions.html", takes_context=True)
def profile_actions(context: template.Context, player: Player, game: AnyGame | None) -> dict[str, object]:
    """`game` is the one to suggest for a challenge, if the player has played any."""
    viewer = viewer_of(context["request"])
    is_hidden = str(player.pk) in who_is_here.kept_apart_from(viewer)
    return {
        "player": player,
        "game": game,
        "is_own": player == viewer,
        "can_be_followed": player.kind in (Player.Kind.PERSON, Player.Kind.AGENT) and not is_hidden,
        "is_followed": viewer and viewer.follows.filter(followed=player).exists(),
        "is_online": str(player.pk) in online.players(),
        "may_challenge": who_is_here.may_challenge(viewer, player),
    }


@register.inclusion_tag("finding/challenge_link.html", takes_context=True)
def challenge_link(context: template.Context, player: Player | None, game: AnyGame) -> dict[str, object]:
    """A small button for a row of a list. It reads no database, so its page says if the player refuses."""
    if player is None or player.kind not in (Player.Kind.PERSON, Player.Kind.AGENT):
        return {}
    if player.kind == Player.Kind.PERSON and player.owner_id == context["request"].user.pk:
        return {}
    if "online" not in context.render_context:
        context.render_context["online"] = online.players()
    return {"player": player, "game": game, "is_online": str(player.pk) in context.render_context["online"]}
