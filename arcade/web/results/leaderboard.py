"""A game's leaderboard."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from arcade.api import parsing
from arcade.matches import leaderboards, profiles, ratings
from arcade.matches.models import Career
from arcade.matches.rating_math import Skill
from arcade.web.refusal_pages import showing_refusals
from arcade.web.results import charts, display_names
from arcade.web.visitor import game_or_404, viewer_of
from games.codec import Codec
from games.registry import GAMES

_SELECTION: Codec[leaderboards.Selection] = Codec(leaderboards.Selection)


class Place(NamedTuple):
    rank: int
    who: display_names.Figure
    career: Career
    skill: Skill
    range: charts.Span
    middle: str
    own: bool


class ProvisionalRow(NamedTuple):
    """A player with a rating and no place yet."""

    who: display_names.Figure
    career: Career
    skill: Skill
    own: bool


@require_safe
@showing_refusals
def leaderboard(request: HttpRequest, name: str = next(iter(GAMES))) -> HttpResponse:
    game, selection = game_or_404(name), parsing.query(_SELECTION, request.GET.dict())
    found, viewer = leaderboards.page(game, selection), viewer_of(request)
    skills = [ratings.skill_of(career) for _rank, career in found.places]
    low = min((skill.rating - skill.margin for skill in skills), default=0)
    high = max((skill.rating + skill.margin for skill in skills), default=0)
    places = [
        Place(
            rank=rank,
            who=display_names.figure(career.player),
            career=career,
            skill=skill,
            range=charts.span(skill.rating - skill.margin, skill.rating + skill.margin, low, high),
            middle=charts.per_cent((skill.rating - low) / (high - low)),
            own=profiles.is_own(career.player, viewer),
        )
        for (rank, career), skill in zip(found.places, skills, strict=True)
    ]
    context = {
        "game": game,
        "games": GAMES.values(),
        "kind": selection.kind,
        "kinds": {
            "person": _("People"),
            "agent": _("Agents"),
            "model": _("Models"),
            "house": _("House bots"),
        },
        "places": places,
        "provisional": [
            ProvisionalRow(
                display_names.figure(c.player), c, ratings.skill_of(c), profiles.is_own(c.player, viewer)
            )
            for c in found.provisional
        ],
        "needed": ratings.MATCHES_FOR_A_PLACE,
        "newcomer_matches": ratings.NEWCOMER_MATCHES,
        "next": found.next,
        "after": selection.after,
    }
    return render(request, "results/leaderboard.html", context)
