"""The home page, and joining from it."""

import re
import unicodedata
from urllib.parse import unquote

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from arcade.api import callers
from arcade.tables import lobby, player_games, store
from arcade.tables.refusal import Refusal
from arcade.web.finding import listings, notices, who_is_here
from arcade.web.views.room import no_room
from arcade.web.visitor import suggested_game, viewer_of
from games.registry import GAMES

_LINK = re.compile(r"/R/([A-Z0-9]{6})\b")
# Someone with a Russian keyboard types the letters that look the same.
_LOOKALIKES = str.maketrans("АВЕКМНРСТУХ", "ABEKMHPCTYX")
_OWN_SHOWN = 5
_ROOMS_SHOWN = 6
_GAMES_TO_WATCH = 3
_PLAYERS_SHOWN = 4


@require_safe
@never_cache
@gzip_page
def home(request: HttpRequest) -> HttpResponse:
    """What needs the visitor, who is waiting or playing, and the games."""
    caller, viewer = callers.browser(request), viewer_of(request)
    own = [listings.own(game) for game in player_games.turns_first(caller.player)] if caller.player else []
    hidden = who_is_here.kept_apart_from(viewer) | ({caller.player} if caller.player else set())
    online_players = [*who_is_here.friends_online(viewer), *who_is_here.agents_online(viewer, _PLAYERS_SHOWN)]
    context = {
        "player_notices": viewer and notices.for_player(viewer),
        "own": own[:_OWN_SHOWN],
        "more_own": own[_OWN_SHOWN:],
        "turns": sum(listing.your_turn for listing in own),
        "waiting": who_is_here.waiting(viewer),
        "open_rooms": listings.public(lobby.listed("waiting", _ROOMS_SHOWN, hidden)),
        "to_watch": listings.public(lobby.listed("playing", _GAMES_TO_WATCH, hidden)),
        "online_players": list(dict.fromkeys(online_players))[:_PLAYERS_SHOWN],
        "suggested": suggested_game(request),
        "games": list(GAMES.values()),
        "origin": callers.site_url(request),
    }
    # `live-page.js` asks for the parts that change, which are much cheaper to render than the whole page.
    template = "finding/home_parts.html" if "X-Live-Parts" in request.headers else "web/home.html"
    return render(request, template, context)


def _code_in(typed: str) -> str:
    """The room code in what someone typed or pasted."""
    text = unicodedata.normalize("NFKC", unquote(typed)).upper().translate(_LOOKALIKES)
    link = _LINK.search(text)
    return link[1] if link else re.sub(r"[\W_]", "", text)


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    """Go to a room, given its code in any spelling or any text that holds its link."""
    typed = request.GET.get("room", "")[:500]
    try:
        return redirect("room", store.read(store.clean_code(_code_in(typed))).code)
    except Refusal as refusal:
        return no_room(request, refusal, typed)
