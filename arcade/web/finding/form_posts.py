"""What the views that take these pages' forms have in common."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme

from accounts import identity
from accounts.models import Player
from arcade.tables.refusal import Refusal
from arcade.web.translations import language


def sender_of(request: HttpRequest) -> Player:
    """The browser's player, which is a new guest if it has none."""
    return Player.objects.get(pk=identity.ensure_player_id(request, request.POST.get("csrfmiddlewaretoken")))


def show_refusal(request: HttpRequest, refusal: Refusal) -> None:
    """The next page says why."""
    messages.error(request, refusal.message_in(language()))


def back(request: HttpRequest) -> HttpResponse:
    """Return to the page that the form was on."""
    page = request.headers.get("Referer", "")
    return redirect(page if url_has_allowed_host_and_scheme(page, request.get_host()) else "home")
