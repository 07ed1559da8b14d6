"""Which player a browser or an agent key stands for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from uuid import UUID

from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import Player, User, handle_of

GUEST = "guest"
"""The session key of a guest's player id."""
_SIGN_INS_PER_QUERY = 900
_FORM_SENT_TWICE_WITHIN = timedelta(minutes=1)


@dataclass(frozen=True)
class SignIn:
    """What a browser's identity rests on: its session and, unless it is a guest, its account's password."""

    session: str = field(repr=False)
    user: int | None = None
    password_hash: str | None = field(default=None, repr=False)


def sign_in_of(request: HttpRequest) -> SignIn | None:
    """The session and account that identify this browser, or None if it has no session."""
    user, session = request.user, request.session.session_key
    if session is None:
        return None
    return SignIn(session, user.pk, user.password) if user.is_authenticated else SignIn(session)


def ended_sign_ins(sign_ins: Sequence[SignIn]) -> list[SignIn]:
    """The sign-ins that are over: the session has ended, or the account is closed or has a new password."""
    over = []
    for first in range(0, len(sign_ins), _SIGN_INS_PER_QUERY):
        some = sign_ins[first : first + _SIGN_INS_PER_QUERY]
        sessions = Session.objects.filter(
            pk__in=[one.session for one in some], expire_date__gt=timezone.now()
        )
        users = User.objects.filter(pk__in=[one.user for one in some if one.user], is_active=True)
        live, hashes = set(sessions.values_list("pk", flat=True)), dict(users.values_list("pk", "password"))
        over += [
            one for one in some if one.session not in live or hashes.get(one.user or 0) != one.password_hash
        ]
    return over


def person_of(user: User) -> Player:
    """The player that stands for the account's owner."""
    return Player.objects.get(owner=user, kind=Player.Kind.PERSON)


def account_named(typed: str) -> User | None:
    """The account with that name, in any letter case."""
    return User.objects.filter(players__kind=Player.Kind.PERSON, players__handle=handle_of(typed)).first()


def browser_id(request: HttpRequest) -> str:
    """Return the CSRF cookie, which tells apart browsers that have no session yet and is never stored."""
    return str(request.META.get("CSRF_COOKIE", ""))


def player_id(request: HttpRequest) -> str | None:
    """The browser's player, if it has one."""
    if request.user.is_authenticated:
        return str(person_of(request.user).pk)
    guest: str | None = request.session.get(GUEST)
    return guest


def ensure_player_id(request: HttpRequest, form_key: str | None = None) -> str:
    """The browser's player, which is a new guest if it has none.

    A form that is sent twice before the browser has a session gets one guest, if it passes its `form_key`.
    """
    known = player_id(request)
    if known is None:
        known = request.session[GUEST] = str(_new_guest(form_key).pk)
    return known


def _new_guest(form_key: str | None) -> Player:
    if form_key:
        secret = salted_hmac("guest", form_key, algorithm="sha256").digest()
        guest, _ = Player.objects.get_or_create(pk=UUID(bytes=secret[:16], version=4))
        # An old form must not be a way to become the guest that it once made.
        if not guest.successor_id and timezone.now() - guest.created_at < _FORM_SENT_TWICE_WITHIN:
            return guest
    return Player.objects.create()


def agent_with_key(key_digest: str) -> Player | None:
    """The agent whose key has that hash, if there is one."""
    return Player.objects.filter(keys__digest=key_digest).first()
