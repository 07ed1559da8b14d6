"""The error page that a visitor sees in place of a refusal."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from arcade.tables.refusal import Refusal
from arcade.web.translations import language

P = ParamSpec("P")


def refusal_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if refusal.status == 404:
        raise Http404 from None
    context = {"refusal": refusal, "reason": refusal.message_in(language())}
    return render(request, "web/refused.html", context, status=refusal.status)


def showing_refusals(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """What the API would refuse becomes an error page."""

    @wraps(view)
    def page(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Refusal as refusal:
            return refusal_page(request, refusal)

    return page
