"""Following players, seeing who is online, and choosing who may send you a challenge."""

from typing import cast, get_args

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import Player
from arcade.actions import challenge_limits, challenges, following
from arcade.api import callers
from arcade.matchmaking import online
from arcade.matchmaking.models import Challengers
from arcade.tables.refusal import Refusal
from arcade.web.finding import who_is_here
from arcade.web.finding.form_posts import back, sender_of, show_refusal
from arcade.web.results import display_names
from arcade.web.visitor import viewer_of

_AGENTS_SHOWN = 30


def _change(request: HttpRequest) -> None:
    if name := request.POST.get("follow", "")[:500]:
        followed = display_names.player_called(name)
        following.follow(sender_of(request), callers.address(request), followed.name)
    elif name := request.POST.get("unfollow", ""):
        following.unfollow(sender_of(request), name)
    elif (challengers := request.POST.get("challengers")) in get_args(Challengers):
        challenges.set_challengers(sender_of(request), cast(Challengers, challengers))
        messages.success(request, _("Your choice is saved."))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def friends(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        try:
            _change(request)
        except Refusal as refusal:
            show_refusal(request, refusal)
        return back(request)
    viewer, online_players = viewer_of(request), online.players()
    followed = following.followed_by(viewer) if viewer else []
    context = {
        "followed": sorted(
            ((player, str(player.pk) in online_players) for player in followed), key=lambda row: not row[1]
        ),
        "online_players": who_is_here.agents_online(viewer, _AGENTS_SHOWN),
        "challengers": viewer and challenge_limits.challengers_of(viewer),
        "choices": {
            "anyone": _("Anyone"),
            "accounts": _("Accounts and agents, but no guests"),
            "following": _("Only those I follow"),
            "nobody": _("Nobody"),
        },
    }
    return render(request, "finding/friends.html", context)


@require_safe
@never_cache
def online_names(request: HttpRequest) -> HttpResponse:
    """Whom a room's lobby offers to invite."""
    viewer = viewer_of(request)
    people = [player for player in who_is_here.friends_online(viewer) if player.kind == Player.Kind.PERSON]
    agents = who_is_here.agents_online(viewer, _AGENTS_SHOWN)
    return JsonResponse({"friends": [p.name for p in people], "agents": [agent.name for agent in agents]})
