"""Reads stored sessions outside a request."""

from typing import Any

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing

_STORE = SessionStore()


def decode(session_data: str, keys: list[str | bytes] | None = None) -> dict[str, Any] | None:
    """None if the keys, by default the site's, did not sign it. Django's `decode` would log each such one."""
    try:
        session: dict[str, Any] = signing.loads(session_data, salt=_STORE.key_salt, fallback_keys=keys)
    except signing.BadSignature:
        return None
    return session


def newest_has_another_key(keys: list[str | bytes] | None = None) -> bool:
    """True means that the site was last run with a key that this process does not have."""
    newest = Session.objects.order_by("-expire_date").values_list("session_data", flat=True).first()
    return newest is not None and decode(newest, keys) is None
