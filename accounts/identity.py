"""Which player a browser or an agent key stands for."""

from django.http import HttpRequest

from accounts.models import Player, User

GUEST = "guest"
"""The session key of a guest's player id."""


def person_of(user: User) -> Player:
    return Player.objects.get(owner=user, kind=Player.Kind.PERSON)


def player_id(request: HttpRequest) -> str | None:
    """The browser's player, if it has one."""
    if request.user.is_authenticated:
        return str(person_of(request.user).pk)
    guest: str | None = request.session.get(GUEST)
    return guest


def ensure_player_id(request: HttpRequest) -> str:
    """The browser's player, which is a new guest if it has none."""
    known = player_id(request)
    if known is None:
        known = request.session[GUEST] = str(Player.objects.create().pk)
    return known


def agent_with_key(key_digest: str) -> Player | None:
    return Player.objects.filter(keys__digest=key_digest).first()
