"""Dealing anew every card and role that a seat has not been shown."""

from dataclasses import replace
from itertools import islice

from games.bang.roles import known_to
from games.bang.state import Role, State
from games.dice import Dice

_LOOKED_AT = 3


def redeal(state: State, seat: int, dice: Dice) -> State:
    now = state.pending[-1]
    seen = _LOOKED_AT if now.kind == "look" and now.seat == seat else 0
    in_other_hands = [card for other, hand in enumerate(state.hands) if other != seat for card in hand]
    cards = iter(dice.shuffled(sorted([*state.deck[seen:], *in_other_hands])))
    hands = [
        hand if other == seat else tuple(islice(cards, len(hand))) for other, hand in enumerate(state.hands)
    ]
    roles = _redeal_roles(state, seat, dice)
    told = state.told
    if told and not _was_told(state, seat):
        deputy = dice.choice([other for other, role in enumerate(roles) if role == "deputy"])
        told = tuple(sorted([deputy, roles.index("double-agent")]))
    return replace(state, hands=tuple(hands), deck=(*state.deck[:seen], *cards), roles=roles, told=told)


def _was_told(state: State, seat: int) -> bool:
    return state.roles[seat] == "marshal"


def _redeal_roles(state: State, seat: int, dice: Dice) -> tuple[Role, ...]:
    known, roles = known_to(state, seat), list(state.roles)
    face_down = [other for other, player in enumerate(state.players) if player.role is None]
    unknown = [other for other in face_down if other not in known]
    # The Marshal knows which two seats claim to be Deputies, but not which of them is the Double Agent.
    doubted = [other for other in face_down if other in state.told and _was_told(state, seat)]
    for group in (unknown, doubted):
        for other, role in zip(group, dice.shuffled(sorted(roles[other] for other in group)), strict=True):
            roles[other] = role
    return tuple(roles)
