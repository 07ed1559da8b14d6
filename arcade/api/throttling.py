"""The request budget as DRF's throttle, and what a seat and an inbox keep when their address has none."""

from typing import TYPE_CHECKING

from django.core.exceptions import TooManyFieldsSent
from django.http import HttpRequest
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from arcade.api import callers
from arcade.tables import access, rate_limit, store
from arcade.tables.access import Caller
from arcade.tables.refusal import Refusal

if TYPE_CHECKING:  # DRF imports this module while it defines APIView.
    from rest_framework.views import APIView

_OVER_BUDGET = "arcade.over_budget"


def spend_budget(request: HttpRequest) -> Refusal | None:
    """Charge the request to its address, and return the refusal if the address has nothing left.

    A request is charged once however often this is called, so the server can ask before it picks a thread.
    """
    if _OVER_BUDGET not in request.META:
        request.META[_OVER_BUDGET] = rate_limit.spend(callers.address(request))
    over_budget: Refusal | None = request.META[_OVER_BUDGET]
    return over_budget


def spend_seat_allowance(caller: Caller, code: str, over_budget: Refusal) -> None:
    """Refuse a request from an address that is over budget, unless its seat has a decision to make."""
    if not (caller.token or caller.player):
        raise over_budget
    try:
        code = store.clean_code(code)
        table = store.peek(code)
    except Refusal:
        raise over_budget from None
    seat = access.seat_held(table, caller)
    if seat is None or table.status == "finished":
        raise over_budget
    if not rate_limit.spend_allowance(code, seat) or not (
        table.decision_of(seat) or store.read(code).decision_of(seat)
    ):
        # The seat is told to retry soon, as its turn may come long before its address has a budget again.
        raise rate_limit.exhausted(1)


def _spend_inbox_allowance(caller: Caller, over_budget: Refusal) -> None:
    """Moves can use up an address's budget. Its players must still hear that their next game has begun."""
    player = access.player_of(caller)
    if player is None:
        raise over_budget
    if not rate_limit.spend_inbox_allowance(player):
        raise rate_limit.exhausted(1)


class RequestBudgetThrottle(BaseThrottle):
    """Reads the database only for a request that is over budget, and is for a room or the inbox."""

    retry_after: float | None = None

    def allow_request(self, request: Request, view: "APIView") -> bool:
        over_budget = spend_budget(request._request)
        if over_budget is None:
            return True
        self.retry_after = over_budget.retry_after
        is_inbox = request.path_info.rstrip("/") == "/api/inbox"
        if "code" not in view.kwargs and not is_inbox:
            return False
        try:
            caller = callers.identify(request._request)
        except (Refusal, TooManyFieldsSent):
            return False
        try:
            if is_inbox:
                _spend_inbox_allowance(caller, over_budget)
            else:
                spend_seat_allowance(caller, view.kwargs["code"], over_budget)
        except Refusal as refusal:
            self.retry_after = refusal.retry_after
            return False
        return True

    def wait(self) -> float | None:
        return self.retry_after
