"""Turns any exception into the API's error envelope."""

import logging
from typing import Any

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.db import InterfaceError, OperationalError
from django.http import HttpResponse
from django.utils.translation import get_language_from_request
from rest_framework.exceptions import MethodNotAllowed, PermissionDenied, Throttled

from arcade.api import replies
from arcade.tables import rate_limit
from arcade.tables.refusal import Refusal, bad_request, forbidden, internal_error, too_large, unavailable

_log = logging.getLogger(__name__)


def refusal_for(error: Exception) -> Refusal:
    """What the caller is told of an exception. One that is the server's fault is logged."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, Throttled):
        return rate_limit.exhausted(error.wait or 1)  # type: ignore[attr-defined]
    if isinstance(error, PermissionDenied):
        return forbidden(str(error.detail))
    if isinstance(error, RequestDataTooBig):
        return too_large()
    if isinstance(error, TooManyFieldsSent):
        return bad_request("The query has too many parameters")
    if isinstance(error, OperationalError | InterfaceError):
        _log.error("The database failed: %s", str(error).partition("\n")[0])
        return unavailable()
    _log.error("A request failed", exc_info=error)
    return internal_error()


def exception_handler(error: Exception, context: dict[str, Any]) -> HttpResponse:
    """DRF's `EXCEPTION_HANDLER`."""
    view = context["view"]
    if isinstance(error, MethodNotAllowed):
        takes = f"This endpoint takes {' and '.join(view.operations)}"
        response = replies.refused(Refusal(405, "BAD_REQUEST", takes))
        response["Allow"] = ", ".join(view.operations)
        return response
    # Without a caller, the query may be the very thing that could not be read.
    moves = view.caller is not None and view.request.GET.get("moves", "").lower() in ("1", "true")
    return replies.refused(refusal_for(error), view.caller, moves, get_language_from_request(view.request))
