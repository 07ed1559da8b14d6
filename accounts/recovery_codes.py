"""Recovery codes: the way back into an account for someone who cannot be sent mail."""

import base64
import secrets
import time

from django.db import transaction
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from accounts import identity
from accounts.models import RecoveryCode, User, handle_of
from accounts.tokens import digest

_OFFER = "recovery_code_offer"
_SHOWN_FOR = 10 * 60
_LENGTH = 20
# A code has no 0, 1 or 8, so whoever types one has misread a letter.
_MISREAD = str.maketrans("018", "oib", " -")


def _digest(code: str) -> str:
    return digest(handle_of(code).translate(_MISREAD))


def offer(request: HttpRequest) -> None:
    """Lets this browser see a new code for the next few minutes."""
    request.session[_OFFER] = {"salt": secrets.token_hex(16), "until": time.time() + _SHOWN_FOR}


def offered_code(request: HttpRequest, user: User) -> str | None:
    """The code on offer, which replaces the account's old one.

    It is derived from the session and a cookie, so a reload shows the same code although the server does
    not hold it.
    """
    offered = request.session.get(_OFFER)
    if not offered or offered["until"] < time.time():
        return None
    secret = salted_hmac(offered["salt"], identity.browser_id(request), algorithm="sha256").digest()
    code = base64.b32encode(secret).decode()[:_LENGTH]
    RecoveryCode.objects.update_or_create({"digest": _digest(code)}, user=user)
    return "-".join(code[first : first + 4] for first in range(0, _LENGTH, 4))


def withdraw_offer(request: HttpRequest) -> None:
    request.session.pop(_OFFER, None)


def redeem(user: User, code: str, password: str) -> bool:
    """Sets the password and uses up the code, if it is the account's."""
    stored = RecoveryCode.objects.filter(user=user, user__is_active=True, digest=_digest(code))
    if not stored.exists():
        return False
    user.set_password(password)  # Hashing is slow, so it stays outside the transaction.
    with transaction.atomic():
        deleted, _ = stored.delete()
        if deleted:
            user.save(update_fields=["password"])
    return bool(deleted)


class VoidCodeOnPasswordChange:
    """Whoever knew the old password could have made the code, so a new password voids it.

    This is a password validator because Django tells those of every change, by whatever page or command.
    """

    def validate(self, password: str, user: User | None = None) -> None:
        pass

    def get_help_text(self) -> str:
        return ""

    def password_changed(self, password: str, user: User) -> None:
        RecoveryCode.objects.filter(user=user).delete()
