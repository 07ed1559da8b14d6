"""What these pages' views have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from accounts import identity
from accounts.models import Player
from arcade.matches import profiles
from arcade.tables.refusal import Refusal
from arcade.web.translations import language

P = ParamSpec("P")


def viewer_of(request: HttpRequest) -> Player | None:
    return profiles.with_id(identity.player_id(request))


def showing_refusals(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """What the API would refuse becomes an error page."""

    @wraps(view)
    def page(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Refusal as refusal:
            if refusal.status == 404:
                raise Http404 from None
            context = {"refusal": refusal, "reason": refusal.message_in(language())}
            return render(request, "results/refused.html", context, status=refusal.status)

    return page
