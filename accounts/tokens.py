"""Bearer tokens. They are shown once and stored as hashes."""

import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256
from typing import Literal

from django.utils.crypto import salted_hmac

PREFIX = "arc"
"""Every token starts with this, so that talk can recognise one and refuse it."""


def new_token(kind: Literal["seat", "host", "agent", "move"]) -> str:
    """A new random token, whose prefix says what kind it is."""
    return f"{PREFIX}_{kind}_{secrets.token_urlsafe(24)}"


def derived_token(kind: Literal["agent", "host"], seed: str) -> str:
    """Looks like a new token, but is the same for the same seed and secret key."""
    secret = salted_hmac(kind, seed, algorithm="sha256").digest()[:24]
    return f"{PREFIX}_{kind}_{urlsafe_b64encode(secret).decode()}"


def digest(token: str) -> str:
    """The hash under which a token is stored."""
    return sha256(token.encode()).hexdigest()
