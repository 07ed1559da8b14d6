"""The page on which a host changes a room's settings before its game starts."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from arcade.actions import hosting
from arcade.api import callers
from arcade.tables import access, presence, store
from arcade.tables.refusal import Refusal
from arcade.web.forms import SettingsForm
from arcade.web.translations import language
from arcade.web.views.room import no_room


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def room_settings(request: HttpRequest, code: str) -> HttpResponse:
    try:
        table = store.read(store.clean_code(code))
    except Refusal as refusal:
        return no_room(request, refusal)
    caller = callers.browser(request)
    if table.status != "waiting" or not access.viewer_of(table, caller, presence.now_at(table)).host:
        return redirect("room", table.code)

    posted = request.POST.dict() if request.method == "POST" else None
    form, status = SettingsForm(table, posted), 200 if posted is None else 400
    if form.is_valid():
        try:
            hosting.change_settings(caller, table, form.game_options(), form.seat_count)
        except Refusal as refusal:
            form.add_error(None, refusal.message_in(language()))
            status = refusal.status
        else:
            return redirect("room", table.code)
    context = {"game": table.game, "form": form, "code": table.code}
    return render(request, "web/room_settings.html", context, status=status)
