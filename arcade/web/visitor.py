"""What a request says about the browser that sent it."""

from collections.abc import Callable
from urllib.parse import unquote

from django.http import Http404, HttpRequest, HttpResponseBase

from accounts import identity
from accounts.models import Player
from arcade.matches import profiles
from arcade.tables import user_text
from games.contract import AnyGame
from games.registry import GAMES, find_game

NAME_COOKIE = "name"
LAST_GAME_KEY = "last_game"


def viewer_of(request: HttpRequest) -> Player | None:
    return profiles.with_id(identity.player_id(request))


def usual_name(request: HttpRequest) -> str:
    """The account's name or, for a guest, what it was last called at a table."""
    return (request.user.get_username() or user_text.plain(unquote(request.COOKIES.get(NAME_COOKIE, ""))))[
        :40
    ]


def suggested_game(request: HttpRequest) -> AnyGame:
    """The game that this browser last opened a table for. A newcomer gets one that everybody knows."""
    choices = [request.session.get(LAST_GAME_KEY), "connect-four", *GAMES]
    return next(GAMES[game_id] for game_id in choices if game_id in GAMES)


def forget_guest_name(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    """Only a guest keeps a name in a cookie, so that nobody inherits the name of whoever was signed in."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        session_before = request.session.session_key
        response = get_response(request)
        is_new = NAME_COOKIE in response.cookies
        if is_new or NAME_COOKIE in request.COOKIES:
            signed_out = not is_new and request.session.session_key != session_before
            if signed_out or (request.session.accessed and request.user.is_authenticated):
                response.delete_cookie(NAME_COOKIE, samesite="Lax")
        return response

    return middleware


def game_or_404(name: str) -> AnyGame:
    game = find_game(name)
    if game is None:
        raise Http404
    return game
