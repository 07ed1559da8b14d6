"""Opening a table from a form: against bots, for friends, or to watch."""

from typing import Any
from urllib.parse import quote

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts import identity
from arcade.actions.first_games import first_game_for
from arcade.actions.opening import NamedPlayer, open_table
from arcade.api import callers
from arcade.tables.refusal import Refusal
from arcade.web.forms import Intent, TableForm
from arcade.web.translations import language
from arcade.web.visitor import LAST_GAME_KEY, NAME_COOKIE, game_or_404, usual_name
from games.contract import AnyGame

_INTENTS: dict[str, Intent] = {"room": "room", "watch": "watch"}


def _form(
    request: HttpRequest, game: AnyGame, posted: dict[str, Any] | None, initial: dict[str, Any]
) -> TableForm:
    """Someone who is signed in sits under their account's name, whatever the form says."""
    if not request.user.is_authenticated:
        return TableForm(game, posted, initial)
    form = TableForm(game, None if posted is None else posted | {"name": usual_name(request)}, initial)
    form.fields["name"].widget.attrs["readonly"] = True
    form.fields["name"].help_text = _("You play under your account’s name.")
    return form


def _open_table(request: HttpRequest, form: TableForm, intent: Intent) -> str:
    """Open the table that the form describes, and return its code."""
    # Django masks the CSRF token anew for every page, so it also tells one copy of a form from the next.
    form_key = request.POST.get("csrfmiddlewaretoken")
    player = identity.ensure_player_id(request, form_key)
    options = form.game_options()
    visitor = NamedPlayer(player, form.cleaned_data["name"] or _("Guest"))
    opened = open_table(
        callers.browser(request),
        form.game,
        options,
        form.seats(intent, visitor, options),
        start=intent != "room",
        request_id=f"{form_key} {player} {form.game.id} {intent} {form.cleaned_data}" if form_key else None,
        first_game=first_game_for(player, form.game, options) if intent == "play" else None,
        is_warm_up=intent == "play" and "warmUp" in request.POST,
    )
    return opened.table.code


@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest, name: str) -> HttpResponse:
    """Show the form that sets a table up, or open the table and go to it."""
    game = game_or_404(name)
    initial, remembered = {"name": usual_name(request)}, f"options:{game.id}"
    if request.method != "POST":
        form = _form(request, game, None, request.session.get(remembered, {}) | initial)
        return render(request, "web/create.html", {"game": game, "form": form})

    form, status = _form(request, game, request.POST.dict(), initial), 400
    if form.is_valid():
        try:
            code = _open_table(request, form, _INTENTS.get(request.POST.get("intent", ""), "play"))
        except Refusal as refusal:
            form.add_error(None, refusal.message_in(language()))
            status = refusal.status
        else:
            response = redirect("room", code)
            request.session[LAST_GAME_KEY] = game.id
            if "name" in request.POST:
                request.session[remembered] = form.options
                typed = quote(form.cleaned_data["name"])
                response.set_cookie(NAME_COOKIE, typed, settings.SESSION_COOKIE_AGE, samesite="Lax")
            return response
    return render(request, "web/create.html", {"game": game, "form": form}, status=status)
