"""A room's page, which its script turns into the lobby and then the table."""

import io
import re

import segno
from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods, require_safe

from arcade.api import callers
from arcade.people import staff_actions
from arcade.tables import access, presence, reclaims, step_log, store, table_json, writer
from arcade.tables.refusal import GameNotInstalled, Refusal
from arcade.talk import chat_json as talk
from arcade.web import sample_pictures, translations
from arcade.web.translations import in_words
from arcade.web.visitor import usual_name
from games import narration
from games.contract import AnyGame, Result

_COMMON_ENDINGS = ("resign", "forfeit", "agreed", "time", "host", "abandoned", "aborted", "closed")


def _link(request: HttpRequest, code: str) -> str:
    return callers.site_url(request) + reverse("room", args=[code])


def _described(game: AnyGame) -> dict[str, object]:
    return {
        "id": game.id,
        "name": in_words(game, game.name),
        "picture": sample_pictures.address(game, translations.language()),
        "minSeats": game.seats[0],
        "maxSeats": game.seats[-1],
        "resign": game.table_rules.resign,
        "earlyEnd": game.table_rules.early_end,
        "hasOffers": bool(game.table_rules.declines),
        "claims": {claim: in_words(game, words) for claim, words in game.table_rules.claims.items()},
        "endings": {
            reason: in_words(game, narration.ending(game, Result(reason=reason, standings=())))
            for reason in (*_COMMON_ENDINGS, *game.endings)
        },
        "choices": [
            {
                "option": choice.option,
                "label": in_words(game, choice.label),
                "values": [(value, in_words(game, words)) for value, words in choice.values],
            }
            for choice in game.choices
        ],
    }


def no_room(request: HttpRequest, refusal: Refusal, typed: str = "") -> HttpResponse:
    """The page for a room that does not exist, cannot be read, or was stored by a newer release."""
    template = {404: "web/no_room.html", 410: "web/unreadable_room.html"}.get(refusal.status, "500.html")
    if isinstance(refusal, GameNotInstalled):
        template = "web/uninstalled_room.html"
    return render(request, template, {"typed": typed, "outage": True}, status=refusal.status)


@require_safe
@never_cache
@gzip_page
@ensure_csrf_cookie
def room(request: HttpRequest, code: str) -> HttpResponse:
    try:
        table = writer.with_downtime_given_back(store.read(store.clean_code(code)))
    except Refusal as refusal:
        if refusal.status == 404 and code.isalnum() and staff_actions.was_closed(code.upper()):
            return render(request, "web/closed_room.html", status=404)
        return no_room(request, refusal)
    if code != table.code:
        return redirect("room", table.code)
    caller = callers.browser(request)
    now = presence.now_at(table)
    viewer = access.identify(table, caller, now)
    last_move = None
    if table.options.turn_days and viewer.seat is not None:
        last_move = step_log.last_move_of(table, viewer.seat)
    page = {
        "code": code,
        "link": _link(request, code),
        "name": usual_name(request),
        "now": now.time * 1000,
        "game": _described(table.game),
        # With these the table is drawn before its socket opens.
        "view": table_json.view(table, viewer, now),
        "tournamentId": table.tournament_id,
        "lastMove": last_move,
        "policy": talk.policy(table),
        "talkAllowed": settings.ARCADE_TALK,
        "signedIn": request.user.is_authenticated,
        "signInUrl": reverse("account_login"),
        "displaced": any(caller.holds(seat.credentials.former) for seat in table.seats),
        "reclaiming": next(
            (asked.id for asked in reclaims.pending(table, now) if caller.holds(asked.credentials)), None
        ),
    }
    return render(request, "web/room.html", {"game": table.game, "code": code, "page": page})


@require_http_methods(["GET", "HEAD", "POST"])
def qr(request: HttpRequest, code: str) -> HttpResponse:
    """The room's link. A key that moves a seat is posted, so that it stays out of logs."""
    try:
        link = _link(request, store.clean_code(code))
    except Refusal:
        raise Http404 from None
    if key := request.POST.get("key"):
        if not re.fullmatch(r"[\w-]{32,128}", key, re.ASCII):
            raise BadRequest
        link += f"#move={key}"
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", border=3, light="#fff", omitsize=True)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")
