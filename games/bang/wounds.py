"""Losing hearts, and all that follows an elimination."""

from typing import Literal

from games.bang.characters import CHARACTERS
from games.bang.events import Eliminated, Hit, Inherited, StarReason, Starred
from games.bang.roles import verdict
from games.bang.state import Attack, Pending, living, others
from games.bang.table import Table

OLD_CLASSIC_REWARD = 3


def wound(
    table: Table, seat: int, source: int | None, cause: Literal[Attack, "dynamite"], damage: int = 1
) -> None:
    player = table.players[seat]
    damage = min(damage, player.hearts)
    hit = Hit(seat=seat, source=source, cause=cause, damage=damage, hearts=player.hearts - damage)
    table.change(seat, hearts=hit.hearts)
    table.tell(hit)
    if not hit.hearts:
        _eliminate(table, seat, source)
    elif on_wound := CHARACTERS[player.character].on_wound:
        on_wound(table, hit)


def _eliminate(table: Table, victim: int, killer: int | None) -> None:
    role = table.roles[victim]
    table.change(victim, alive=False, role=role)
    table.tell(Eliminated(seat=victim, role=role, by=killer))
    table.result = verdict(table.mode, table.roles, living(table))
    if table.result:
        return
    _clear_seat(table, victim)
    if killer is not None:
        _pay_bounty(table, victim, killer)
        if role == "deputy" and table.roles[killer] == "marshal":
            table.discard(killer, table.strip(killer), "penalty")
    if table.mode != "old-classic":
        _award_stars(table, victim, killer)


def _clear_seat(table: Table, victim: int) -> None:
    survivors = [(seat, CHARACTERS[table.players[seat].character]) for seat in others(table, victim)]
    cards = table.strip(victim)
    heir = next((seat for seat, character in survivors if character.inherits), None)
    if heir is not None and cards:
        table.give(heir, *cards)
        table.tell(Inherited(seat=heir, owner=victim, count=len(cards), cards=cards))
    else:
        table.discard(victim, cards, "eliminated")
    for seat, character in survivors:
        if character.on_elimination:
            character.on_elimination(table, seat)


def _pay_bounty(table: Table, victim: int, killer: int) -> None:
    old_reward = table.mode == "old-classic" and table.roles[victim] == "raider"
    table.draw(killer, OLD_CLASSIC_REWARD if old_reward else table.players[victim].stars, "bounty")


def _award_stars(table: Table, victim: int, killer: int | None) -> None:
    stars: list[tuple[int, StarReason]] = []
    if killer is not None:
        stars.append((killer, "glory"))
        if table.players[victim].stars:
            table.change(victim, stars=table.players[victim].stars - 1)
            stars.append((killer, "bounty"))
    if table.roles[victim] == "deputy" and all(table.roles[seat] != "deputy" for seat in living(table)):
        stars.append((table.roles.index("marshal"), "last-bullet"))
    for seat, reason in stars:
        table.change(seat, stars=table.players[seat].stars + 1)
        table.tell(Starred(seat=seat, reason=reason))
    table.queue(*(Pending(kind="upgrade", seat=seat) for seat, _ in stars))
