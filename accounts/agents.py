"""An account's named agents, and their keys."""

from django.db import transaction
from django.db.models import Max, QuerySet

from accounts.models import AgentKey, Player, User
from accounts.tokens import digest, new_token

MOST = 10


def of(owner: User) -> QuerySet[Player]:
    agents = owner.players.filter(kind=Player.Kind.AGENT)
    return agents.annotate(key_made=Max("keys__created_at")).order_by("created_at")


def revoke_key(agent: Player) -> None:
    agent.keys.all().delete()


@transaction.atomic
def new_key(agent: Player) -> str:
    """It replaces the old one, and cannot be shown again."""
    key = new_token("agent")
    revoke_key(agent)
    AgentKey.objects.create(agent=agent, digest=digest(key))
    return key


def create(owner: User, name: str) -> Player:
    return Player.objects.create(kind=Player.Kind.AGENT, owner=owner, name=name)
