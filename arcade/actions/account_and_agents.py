"""What the owner of an account does with it: its name, its agents, their keys, and deleting it."""

from django.db import transaction

from accounts import agents
from accounts.models import Player, User
from accounts.tokens import digest
from arcade.people import (
    account_deletion,
    blocks,
    related_players,
    renaming,
    reports,
    sanction_guards,
    table_updates,
)
from arcade.tables.access import Caller


def rename_player(actor: Caller, player: Player, name: str) -> None:
    """Rename the account or one of its agents."""
    sanction_guards.require_may_rename(str(player.pk), actor.address)
    renaming.by_owner(player, name)


def add_agent(actor: Caller, owner: User, name: str) -> Player:
    sanction_guards.require_may_play(actor.player, actor.address)
    return agents.create(owner, name)


def replace_agent_key(agent: Player, nonce: str) -> str:
    """Return the agent's new key, which also takes over its seats at the tables that the server paired."""
    key = agents.new_key(agent, nonce)
    transaction.on_commit(lambda: table_updates.set_agent_key(agent.pk, digest(key)))
    return key


def revoke_agent_key(agent: Player) -> None:
    """The tables come first: if this is cut short, the key is still listed and can be revoked again."""
    table_updates.set_agent_key(agent.pk, None)
    agents.revoke_key(agent)


def delete_agent(agent: Player) -> None:
    """Delete an agent. Open reports about it pass to its owner, who still answers for them."""
    owner = related_players.main_player(agent)
    reports.queue().filter(player=agent).update(player=owner)
    blocks.pass_on(agent, owner)
    account_deletion.erase([agent])


def delete_account(user: User) -> None:
    """Delete an account with all its agents."""
    account_deletion.erase(list(user.players.all()), user)
