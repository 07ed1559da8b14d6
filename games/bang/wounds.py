"""Losing hearts, and all that follows an elimination."""

from typing import Literal

from games.bang.characters import CHARACTERS
from games.bang.draft import Draft
from games.bang.events import Eliminated, Hit, Inherited, StarReason, Starred
from games.bang.roles import result_if_over
from games.bang.state import Attack, Pending, living, others

OLD_CLASSIC_REWARD = 3


def wound(
    draft: Draft, seat: int, source: int | None, cause: Literal[Attack, "dynamite"], damage: int = 1
) -> None:
    player = draft.players[seat]
    damage = min(damage, player.hearts)
    hit = Hit(seat=seat, source=source, cause=cause, damage=damage, hearts=player.hearts - damage)
    draft.change(seat, hearts=hit.hearts)
    draft.emit(hit)
    if not hit.hearts:
        _eliminate(draft, seat, source)
    elif on_wound := CHARACTERS[player.character].on_wound:
        on_wound(draft, hit)


def _eliminate(draft: Draft, victim: int, killer: int | None) -> None:
    role = draft.roles[victim]
    draft.change(victim, alive=False, role=role)
    draft.emit(Eliminated(seat=victim, role=role, by=killer))
    draft.result = result_if_over(draft.mode, draft.roles, living(draft))
    if draft.result:
        return
    _clear_seat(draft, victim)
    if killer is not None:
        _pay_bounty(draft, victim, killer)
        if role == "deputy" and draft.roles[killer] == "marshal":
            draft.discard(killer, draft.strip(killer), "penalty")
    if draft.mode != "old-classic":
        _award_stars(draft, victim, killer)


def _clear_seat(draft: Draft, victim: int) -> None:
    survivors = [(seat, CHARACTERS[draft.players[seat].character]) for seat in others(draft, victim)]
    cards = draft.strip(victim)
    heir = next((seat for seat, character in survivors if character.inherits), None)
    if heir is not None and cards:
        draft.give(heir, *cards)
        draft.emit(Inherited(seat=heir, owner=victim, count=len(cards), cards=cards))
    else:
        draft.discard(victim, cards, "eliminated")
    for seat, character in survivors:
        if character.on_elimination:
            character.on_elimination(draft, seat)


def _pay_bounty(draft: Draft, victim: int, killer: int) -> None:
    old_reward = draft.mode == "old-classic" and draft.roles[victim] == "raider"
    draft.draw(killer, OLD_CLASSIC_REWARD if old_reward else draft.players[victim].stars, "bounty")


def _award_stars(draft: Draft, victim: int, killer: int | None) -> None:
    stars: list[tuple[int, StarReason]] = []
    if killer is not None:
        stars.append((killer, "glory"))
        if draft.players[victim].stars:
            draft.change(victim, stars=draft.players[victim].stars - 1)
            stars.append((killer, "bounty"))
    if draft.roles[victim] == "deputy" and all(draft.roles[seat] != "deputy" for seat in living(draft)):
        stars.append((draft.roles.index("marshal"), "last-bullet"))
    for seat, reason in stars:
        draft.change(seat, stars=draft.players[seat].stars + 1)
        draft.emit(Starred(seat=seat, reason=reason))
    draft.queue(*(Pending(kind="upgrade", seat=seat) for seat, _ in stars))
