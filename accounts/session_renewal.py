"""Keeps a session alive for as long as its browser keeps coming back."""

from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

_RENEWED_ON = "renewed_on"


def renew_with_use(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    """Django extends a session and its cookie whenever it changes, so this changes it once a day.

    `SESSION_SAVE_EVERY_REQUEST` would do the same at the cost of a database write for every request.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        session = request.session
        # A wait or a stream passes here as a 202, and its real reply would not carry the new cookie.
        if response.status_code != HTTPStatus.ACCEPTED and session.accessed and session.keys():
            today = timezone.now().date().isoformat()
            if session.get(_RENEWED_ON) != today:
                session[_RENEWED_ON] = today
        return response

    return middleware
