"""An account's named agents, and their keys."""

from django.db import transaction
from django.db.models import Max, QuerySet

from accounts.models import AgentKey, Player, User
from accounts.tokens import derived_token, digest

MAX_PER_ACCOUNT = 10


def owned_by(owner: User) -> QuerySet[Player]:
    """The account's agents, oldest first, each annotated with when its key was made."""
    agents = owner.players.filter(kind=Player.Kind.AGENT)
    return agents.annotate(key_made=Max("keys__created_at")).order_by("created_at")


def revoke_key(agent: Player) -> None:
    agent.keys.all().delete()


def _key_from(agent: Player, nonce: str) -> str:
    return derived_token("agent", f"{agent.pk} {nonce}")


def key_made_with(agent: Player, nonce: str) -> str | None:
    """Return the agent's current key if that nonce made it, and otherwise None."""
    key = _key_from(agent, nonce)
    return key if agent.keys.filter(digest=digest(key)).exists() else None


@transaction.atomic
def new_key(agent: Player, nonce: str) -> str:
    """Replace the agent's key and return it.

    The nonce is not stored, so only its own form can repeat this.
    """
    key = _key_from(agent, nonce)
    revoke_key(agent)
    AgentKey.objects.create(agent=agent, digest=digest(key))
    return key


def create(owner: User, name: str) -> Player:
    return Player.objects.create(kind=Player.Kind.AGENT, owner=owner, name=name)
