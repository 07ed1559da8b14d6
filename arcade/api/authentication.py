"""DRF's authentication class for the API."""

from typing import Any

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from arcade.api import callers
from arcade.tables.access import Caller


class TokenOrCookieAuthentication(BaseAuthentication):
    """Sets `request.auth` to the `Caller`. A request with no credentials has one too, with only an address.

    A token is not looked up here, because what it means depends on the table at which it is used.
    """

    def authenticate(self, request: Request) -> tuple[Any, Caller]:
        caller = callers.identify(request._request)
        return request._request.user if caller.browser else None, caller
