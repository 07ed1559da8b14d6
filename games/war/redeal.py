"""Dealing anew every card that a seat's view does not show."""

from dataclasses import replace
from itertools import islice

from games.dice import Dice
from games.war.cards import DECK, Cards, in_order
from games.war.state import Side, State


def redeal(state: State, seat: int, dice: Dice) -> State:
    just_won = [_just_won(state, owner) for owner in (0, 1)]
    is_face_up = [owner == seat or state.mode == "classic" for owner in (0, 1)]
    seen = {*state.sides[seat].hand, *just_won[0], *just_won[1]}
    seen.update(card for tie in state.ties for card in tie.cards)
    seen.update(side.card for owner, side in enumerate(state.sides) if side.card and is_face_up[owner])
    unseen = iter(dice.shuffled(card for card in DECK if card not in seen))

    def deal(count: int) -> Cards:
        return tuple(islice(unseen, count))

    sides = tuple(
        Side(
            hand=side.hand if owner == seat else in_order(deal(len(side.hand))),
            pile=deal(len(side.pile)),
            won=deal(len(side.won) - len(just_won[owner])) + just_won[owner],
            card=next(unseen) if side.card and not is_face_up[owner] else side.card,
        )
        for owner, side in enumerate(state.sides)
    )
    ties = tuple(replace(tie, down=tuple(deal(len(cards)) for cards in tie.down)) for tie in state.ties)
    return replace(state, sides=sides, ties=ties)


def _just_won(state: State, owner: int) -> Cards:
    """The two cards of the last battle, while they are still in their winner's heap."""
    last = state.last
    return last.cards if last and last.cards and last.winner == owner and state.sides[owner].won else ()
