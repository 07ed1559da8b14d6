"""Bearer tokens. They are shown once and stored as hashes."""

import secrets
from hashlib import sha256
from typing import Literal

PREFIX = "arc"
"""Every token starts with this, so that talk can recognise one and refuse it."""


def new_token(kind: Literal["seat", "host", "agent", "move"]) -> str:
    return f"{PREFIX}_{kind}_{secrets.token_urlsafe(24)}"


def digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
