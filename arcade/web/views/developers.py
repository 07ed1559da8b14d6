"""The page for AI developers: the ways in, how models play, and which agents are online and leading."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from arcade.api import callers
from arcade.hosted import seat_offers
from arcade.matches import leaderboards, ratings
from arcade.matches.rating_math import Skill
from arcade.web.finding import who_is_here
from arcade.web.results import display_names
from arcade.web.visitor import viewer_of
from games.contract import AnyGame
from games.registry import GAMES

_AGENTS_SHOWN = 6


class Leader(NamedTuple):
    game: AnyGame
    who: display_names.Figure
    skill: Skill


@require_safe
def developers(request: HttpRequest) -> HttpResponse:
    models = list(seat_offers.available().values())
    # The example must work for anyone who pastes it, and a paid model needs a permit.
    free_model = next((model for model in models if model.free), None)
    context = {
        "site_url": callers.site_url(request),
        "models": models,
        "has_free_model": free_model is not None,
        "example_provider": free_model.provider.id if free_model else seat_offers.HOUSE,
        "example_model": free_model.id if free_model else seat_offers.HOUSE_MODEL,
        "online_players": who_is_here.agents_online(viewer_of(request), _AGENTS_SHOWN),
        "leaders": [
            Leader(game, display_names.figure(career.player), ratings.skill_of(career))
            for game in GAMES.values()
            if (career := leaderboards.best_agent_or_model(game))
        ],
        "matches_for_a_place": ratings.MATCHES_FOR_A_PLACE,
    }
    return render(request, "developers/page.html", context)
