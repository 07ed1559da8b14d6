"""The match browser."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from arcade.api import parsing
from arcade.matches import search
from arcade.tables.refusal import Refusal, bad_request
from arcade.web.results import display_names
from arcade.web.translations import language
from arcade.web.visitor import viewer_of
from games.codec import Codec
from games.phrases import phrase
from games.registry import GAMES

_SEARCH: Codec[search.Search] = Codec(search.Search)
_FILTERS = ("game", "player", "kind", "result", "since", "until")


def _found(request: HttpRequest) -> dict[str, object]:
    asked, viewer = parsing.query(_SEARCH, request.GET.dict()), viewer_of(request)
    typed, mine = (asked.player or "").strip(), "mine" in request.GET
    player = display_names.player_called(typed) if typed else viewer if mine else None
    if asked.result in ("win", "loss") and player is None:
        raise bad_request(phrase("Name a player to see their wins or losses."))
    found = search.page(replace(asked, player=None), viewer, player)
    return {"listings": [display_names.listing(match, player) for match in found.matches], "next": found.next}


@require_safe
def browse(request: HttpRequest) -> HttpResponse:
    context: dict[str, object] = {
        "games": GAMES.values(),
        "filtered": any(request.GET.get(name) for name in _FILTERS),
        "kinds": {
            "all": _("Anyone, bots too"),
            "person": _("People"),
            "agent": _("Agents"),
            "model": _("Models"),
            "bots": _("Bots only"),
        },
        "results": {
            "win": _("The player won"),
            "loss": _("The player lost"),
            "draw": _("Draw"),
            "none": _("No winner"),
        },
    }
    try:
        return render(request, "results/browse.html", context | _found(request))
    except Refusal as refusal:
        problem = (
            _("There is no player with that name. Try an account, an agent or a bot, such as Easy bot.")
            if refusal.status == 404
            else refusal.message_in(language())
        )
        return render(request, "results/browse.html", context | {"problem": problem}, status=refusal.status)
