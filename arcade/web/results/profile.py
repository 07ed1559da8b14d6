"""A player's page."""

from datetime import datetime
from statistics import fmean
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from accounts.models import Player, handle_of
from arcade.matches import award_catalogue, profiles, ratings, search
from arcade.matches.models import Career
from arcade.matches.rating_math import Skill
from arcade.tables import wall_time
from arcade.tournaments import lists
from arcade.web.refusal_pages import showing_refusals
from arcade.web.results import charts, display_names
from arcade.web.translations import in_words
from arcade.web.visitor import game_or_404, viewer_of
from games.contract import AnyGame
from games.registry import GAMES

_RECENT = 8


class Standing(NamedTuple):
    game: AnyGame
    career: Career
    skill: Skill | None


class AchievementRow(NamedTuple):
    emblem: display_names.Emblem
    progress: int
    goal: int
    earned: datetime | None


def _standing(game: AnyGame, career: Career) -> Standing:
    return Standing(game, career, ratings.skill_of(career) if career.rated else None)


def _aims(pursuits: list[award_catalogue.AchievementProgress], game: AnyGame | None) -> list[AchievementRow]:
    """The earned ones first, then the nearest."""
    aims = [
        AchievementRow(
            display_names.emblem(honour), progress, honour.goal, wall_time.moment(earned) if earned else None
        )
        for honour, progress, earned in pursuits
        if honour.game is game
    ]
    return sorted(aims, key=lambda aim: -aim.progress / aim.goal)


def _win_rates(game: AnyGame, career: Career) -> list[tuple[str, list[tuple[str, int, int]]]]:
    """For each facet, such as the role: each value that the player has had, its matches and its wins."""
    rates = []
    for facet in game.awards.facets:
        counts = career.tally["facets"].get(facet.key, {})
        names = {key: in_words(game, name) for key, name in facet.values.items()}
        had = [(names[key], played, wins) for key, (played, wins) in counts.items() if key in names]
        rates.append((in_words(game, facet.label), sorted(had, key=lambda row: -row[1])))
    return rates


def _accuracy(history: list[tuple[float, float]]) -> dict[str, object] | None:
    """The player's accuracy in the latest reviewed matches, if there are any."""
    if not history:
        return None
    return {
        "count": len(history),
        "mean": fmean(accuracy for _, accuracy in history),
        "chart": charts.lines([(round(accuracy),) for _, accuracy in history]),
        "ends": [(wall_time.moment(moment), round(value)) for moment, value in (history[0], history[-1])],
    }


def _in_game(player: Player, game: AnyGame, career: Career) -> dict[str, object]:
    (history, accuracies), totals = profiles.history(player, game.id), career.tally["stats"]
    return {
        "standing": _standing(game, career),
        "chart": charts.lines([(rating,) for _, rating in history]),
        "history": [(wall_time.moment(moment), rating) for moment, rating in history[:1] + history[-1:]],
        "accuracy": _accuracy(accuracies),
        "win_rates": _win_rates(game, career),
        "totals": [
            (in_words(game, stat.label), totals[stat.key], totals[stat.key] / career.played)
            for stat in game.awards.stats
            if stat.key in totals
        ],
    }


def _page(request: HttpRequest, player: Player, viewer: Player | None) -> HttpResponse:
    found = profiles.of(player)
    favourite = max(found.careers, key=lambda game: found.careers[game].played, default=next(iter(GAMES)))
    game = game_or_404(request.GET.get("game") or favourite)
    pursuits = award_catalogue.pursuits([found.overall, *found.careers.values()])
    recent = search.page(search.Search(limit=_RECENT), viewer, player)
    context = {
        "player": player,
        "who": display_names.figure(player),
        "owner": found.owner and display_names.figure(found.owner),
        "agents": [display_names.figure(agent) for agent in found.agents],
        "overall": found.overall,
        "standings": [_standing(GAMES[name], career) for name, career in found.careers.items()],
        "rivals": [(display_names.figure(rivalry.rival), rivalry) for rivalry in found.rivalries],
        "listings": [display_names.listing(match, player) for match in recent.matches],
        "more": recent.next is not None,
        "trophies": lists.trophies(player),
        "is_own": profiles.is_own(player, viewer),
        "games": GAMES.values(),
        "game": game,
        "earns": player.kind != Player.Kind.HOUSE,
        "earned": sum(pursuit.earned is not None for pursuit in pursuits),
        "achievements": len(pursuits),
        "site_aims": _aims(pursuits, None),
        "game_aims": _aims(pursuits, game),
        **(_in_game(player, game, found.careers[game.id]) if game.id in found.careers else {}),
    }
    return render(request, "results/profile.html", context)


@require_safe
@showing_refusals
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player = profiles.named(name)
    if player.handle != handle_of(name):  # The name is a former one.
        query = f"?{request.GET.urlencode()}" if request.GET else ""
        return redirect(reverse("player", args=[player.name]) + query)
    return _page(request, player, viewer_of(request))


@require_safe
@showing_refusals
def own_profile(request: HttpRequest) -> HttpResponse:
    """A guest's has no address that anyone else can open."""
    viewer = viewer_of(request)
    if viewer is None:
        return render(request, "results/no_profile.html")
    return redirect("player", viewer.name) if viewer.handle else _page(request, viewer, viewer)
