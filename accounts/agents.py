"""An account's named agents, and their keys."""

from django.db import transaction
from django.db.models import Max, QuerySet

from accounts.models import AgentKey, Player, User
from accounts.tokens import derived_token, digest

MOST = 10


def of(owner: User) -> QuerySet[Player]:
    agents = owner.players.filter(kind=Player.Kind.AGENT)
    return agents.annotate(key_made=Max("keys__created_at")).order_by("created_at")


def revoke_key(agent: Player) -> None:
    agent.keys.all().delete()


def _key_from(agent: Player, nonce: str) -> str:
    return derived_token("agent", f"{agent.pk} {nonce}")


def key_made_with(agent: Player, nonce: str) -> str | None:
    """The agent's present key, if that nonce made it."""
    key = _key_from(agent, nonce)
    return key if agent.keys.filter(digest=digest(key)).exists() else None


@transaction.atomic
def new_key(agent: Player, nonce: str) -> str:
    """Replaces the old key. The nonce comes from a form and is not stored, so only that form repeats it."""
    key = _key_from(agent, nonce)
    revoke_key(agent)
    AgentKey.objects.create(agent=agent, digest=digest(key))
    return key


def create(owner: User, name: str) -> Player:
    return Player.objects.create(kind=Player.Kind.AGENT, owner=owner, name=name)
