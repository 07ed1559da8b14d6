"""What a request says about the browser that sent it."""

from urllib.parse import unquote

from django.http import Http404, HttpRequest

from arcade.api.hosting import game_named
from arcade.tables import names
from games.contract import AnyGame

NAME_COOKIE = "name"


def usual_name(request: HttpRequest) -> str:
    """What it was last called at a table, or else its account's name."""
    return (names.plain(unquote(request.COOKIES.get(NAME_COOKIE, ""))) or request.user.get_username())[:40]


def game_or_404(name: str) -> AnyGame:
    game = game_named(name.lower())
    if game is None:
        raise Http404
    return game
