"""Sorts a provider's errors by what should be done about them.

An error's text is only searched, and never kept or logged, because it can quote the key or the address.
"""

import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

from arcade.hosted.llm.calls import Outcome, Reply, Tokens
from games.codec import Json

# Providers give these faults a status that they also use for a rate limit or for one bad prompt.
_ACCOUNT_FAULT = re.compile(
    "insufficient_quota|enforced_spend_limit_reached|credit balance is too low|API usage limits"
    "|API_KEY_INVALID|API key not valid|model_not_found"
)
_CONTEXT_FAULT = re.compile(
    "context_length_exceeded|exceed_context_size_error|maximum context length|prompt is too long"
)
_BAD_GATEWAY = 502


def _outcome(status: int, body: str) -> Outcome:
    if status in (408, 504, 524):
        return "timeout"
    if status >= 500 or status == 409:
        return "providerError"
    if _ACCOUNT_FAULT.search(body):
        return "refused"
    if _CONTEXT_FAULT.search(body):
        return "contextTooSmall"
    if status == 429:
        return "rateLimited"
    return "rejected" if status in (400, 403, 413, 422) else "refused"


def _retry_after(headers: Mapping[str, str]) -> float | None:
    """The header holds either a number of seconds or a date."""
    value = headers.get("retry-after", "")
    with suppress(ValueError):
        return max(0, float(value))
    with suppress(ValueError):
        return max(0, parsedate_to_datetime(value).timestamp() - time.time())
    return None


def from_status(status: int, body: str, headers: Mapping[str, str]) -> Reply:
    outcome = _outcome(status, body)
    # When a gateway gives up, the model behind it may still finish the reply and bill for it.
    tokens = None if outcome == "timeout" else Tokens()
    return Reply(failure=outcome, tokens=tokens, retry_after=_retry_after(headers))


def status_in_body(error: Json) -> int:
    """OpenRouter sends a late error with HTTP 200, and puts the real status in the error's `code`."""
    code = str(error.get("code")) if isinstance(error, dict) else ""
    return int(code) if re.fullmatch("[45][0-9][0-9]", code) else _BAD_GATEWAY


def from_body(error: Json, tokens: Tokens | None, headers: Mapping[str, str]) -> Reply:
    """`tokens` is the usage that came with the error, if any did."""
    reply = from_status(status_in_body(error), json.dumps(error), headers)
    return Reply(failure=reply.failure, tokens=tokens or reply.tokens, retry_after=reply.retry_after)
