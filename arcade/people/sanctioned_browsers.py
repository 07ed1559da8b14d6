"""Keeps a sanction with the browser after its account has signed out or been deleted.

The browser becomes a guest who has copies of the sanctions. A signed cookie names that guest, so that
signing in and out of another account does not shake it off. No other browser gets the cookie.
"""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from accounts import identity
from accounts.models import Player, User
from arcade.people import sanctions

_COOKIE = "sanctioned_guest"
_NEW_GUEST = "arcade.sanctioned_guest"
"""The key in `request.META` by which a sign-out tells the middleware about the guest."""


def on_sign_out(request: HttpRequest, user: User | None, **_: object) -> None:
    if user and (guest := sanctions.new_guest_under_sanctions_of(identity.person_of(user))):
        request.META[_NEW_GUEST] = str(guest.pk)


def middleware(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    def restore_guest(request: HttpRequest) -> HttpResponseBase:
        guest, is_spent = request.get_signed_cookie(_COOKIE, None), False
        if guest and not request.user.is_authenticated and request.session.get(identity.GUEST) != guest:
            is_spent = not (sanctions.on(guest) and Player.objects.filter(pk=guest, successor=None).exists())
            if not is_spent:
                request.session[identity.GUEST] = guest
        response = get_response(request)
        if new_guest := request.META.get(_NEW_GUEST):
            response.set_signed_cookie(
                _COOKIE,
                new_guest,
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        elif is_spent:
            response.delete_cookie(_COOKIE, samesite="Lax")
        return response

    return restore_guest
