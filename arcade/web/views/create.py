"""Opening a table from a form: against bots, for friends, or to watch."""

from urllib.parse import quote

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from arcade.api import callers, hosting, seats
from arcade.api.endpoints import Call
from arcade.tables import signals
from arcade.tables.refusal import Refusal
from arcade.tables.table import Table
from arcade.web.forms import Intent, TableForm
from arcade.web.translations import language
from arcade.web.visitor import NAME_COOKIE, game_or_404, usual_name

_INTENTS: dict[str, Intent] = {"room": "room", "watch": "watch"}


def _open_table(request: HttpRequest, form: TableForm, intent: Intent) -> str:
    """Makes the same calls as an agent would, and returns the room's code."""
    caller = callers.browser(request, enrol=True)
    name = form.cleaned_data["name"] or _("Guest")
    # The claim checks the name too, but by then a refusal would leave an empty room behind.
    signals.admitting.send(Table, player=caller.player, address=caller.address, texts=(name,))
    code = hosting.create(Call(caller, request), form.room(intent))["code"]
    if intent != "watch":
        seats.claim(Call(caller, request, code), seats.NewClaim(kind="human", name=name))
        seats.ready(Call(caller, request, code), seats.Readiness())
    if intent != "room":
        hosting.start(Call(caller, request, code))
    return code


@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest, name: str) -> HttpResponse:
    game = game_or_404(name)
    initial, remembered = {"name": usual_name(request)}, f"options:{game.id}"
    if request.method != "POST":
        form = TableForm(game, None, request.session.get(remembered, {}) | initial)
        return render(request, "web/create.html", {"game": game, "form": form})

    form, status = TableForm(game, request.POST.dict(), initial), 400
    if form.is_valid():
        try:
            code = _open_table(request, form, _INTENTS.get(request.POST.get("intent", ""), "play"))
        except Refusal as refusal:
            form.add_error(None, refusal.message_in(language()))
            status = refusal.status
        else:
            response = redirect("room", code)
            if "name" in request.POST:
                request.session[remembered] = form.options
                typed = quote(form.cleaned_data["name"])
                response.set_cookie(NAME_COOKIE, typed, settings.SESSION_COOKIE_AGE, samesite="Lax")
            return response
    return render(request, "web/create.html", {"game": game, "form": form}, status=status)
