"""The home page, and joining from it."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import unquote

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from arcade.api import callers
from arcade.hosted.seat_offers import HOUSE
from arcade.tables import access, player_games, rooms, store
from arcade.tables.access import Caller
from arcade.tables.refusal import Refusal
from arcade.tables.table import Table
from arcade.web.views.room import no_room
from games.registry import GAMES

_LINK = re.compile(r"/R/([A-Z0-9]{6})\b")
# Someone with a Russian keyboard types the letters that look the same.
_LOOKALIKES = str.maketrans("АВЕКМНРСТУХ", "ABEKMHPCTYX")


class Listing(NamedTuple):
    """A table as the home page lists it."""

    table: Table
    names: list[str]
    open_seats: int
    your_turn: bool


def _listing(table: Table, caller: Caller) -> Listing:
    names = [
        _("House bot") if seat.hosted and seat.hosted.provider == HOUSE else seat.name
        for seat in table.seats
        if seat.name
    ]
    open_seats = sum(
        seat.status == "open" and (seat.any_kind or seat.kind == "human") for seat in table.seats
    )
    return Listing(table, names, open_seats, table.decision_of(access.seat_held(table, caller)) is not None)


@require_safe
@never_cache
@gzip_page
def home(request: HttpRequest) -> HttpResponse:
    """The games, the visitor's unfinished tables, and the listed tables of others."""
    caller = callers.browser(request)
    own = (
        {game.table.code: game.table for game in player_games.turns_first(caller.player)}
        if caller.player
        else {}
    )
    context = {
        "games": list(GAMES.values()),
        "unfinished": [_listing(table, caller) for table in own.values()],
        "listed": [_listing(table, caller) for table in rooms.lobby() if table.code not in own],
        "origin": callers.site_url(request),
    }
    return render(request, "web/home.html", context)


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
