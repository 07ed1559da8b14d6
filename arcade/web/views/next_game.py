"""Next game: one address that always leads to a game which is waiting for the visitor."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import identity
from arcade.tables import player_games


@require_safe
@never_cache
@login_required
def next_game(request: HttpRequest) -> HttpResponse:
    """Go to the turn with the nearest deadline. `after` names a turn to skip, so that all can be visited."""
    games = player_games.turns_first(identity.ensure_player_id(request))
    codes, current = [game.table.code for game in games if game.is_your_turn], request.GET.get("after")
    if current in codes:
        position = codes.index(current)
        codes = codes[position + 1 :] + codes[:position]
    if codes:
        return redirect("room", codes[0])
    messages.info(
        request, _("No other game is waiting for you.") if current else _("No game is waiting for you.")
    )
    return redirect("home")
