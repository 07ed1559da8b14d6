"""Rules, credits, and the pictures and words that pages load."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from arcade.web import rules_html, sample_pictures, translations
from arcade.web.visitor import game_or_404
from games.phrases import LANGUAGES
from games.registry import GAMES


@require_safe
def rules_index(request: HttpRequest) -> HttpResponse:
    return render(request, "web/rules_index.html", {"games": GAMES.values()})


@require_safe
@gzip_page
def rules(request: HttpRequest, name: str) -> HttpResponse:
    game = game_or_404(name)
    context = {
        "game": game,
        "people": rules_html.for_people(game, translations.language()),
        "agents": rules_html.for_agents(game),
    }
    return render(request, "web/rules.html", context)


@require_safe
def credits_page(request: HttpRequest) -> HttpResponse:
    notices = [
        (game, path.read_text("utf-8")) for game in GAMES.values() for path in game.folder.glob("NOTICE*")
    ]
    return render(request, "web/credits.html", {"notices": notices})


@require_safe
@gzip_page
@cache_control(public=True, max_age=24 * 3600)
def picture(request: HttpRequest, name: str) -> HttpResponse:
    language = request.GET.get("lang", LANGUAGES[0])
    if language not in LANGUAGES:
        raise Http404
    return HttpResponse(sample_pictures.mid_game(game_or_404(name), language), content_type="image/svg+xml")


@require_safe
@gzip_page
@cache_control(public=True, max_age=365 * 24 * 3600)
def words_module(request: HttpRequest, language: str, name: str) -> HttpResponse:
    """Pages ask for it with a checksum in the query, so it can be kept."""
    if language not in LANGUAGES:
        raise Http404
    return HttpResponse(
        translations.module(language, game_or_404(name)), content_type="text/javascript; charset=utf-8"
    )
