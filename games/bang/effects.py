"""When each card may be played, whom it reaches and what it does. The card has already left the hand."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from games.bang import abilities
from games.bang.card_codes import Card, kind_of
from games.bang.draft import Draft
from games.bang.events import Took
from games.bang.state import Pending, State, living, others
from games.phrases import phrase

HAND = "hand"
BURDENS = ("jail", "dynamite")

REFUSALS = {
    "ANSWER_ONLY": phrase("A Ricochet only answers an attack."),
    "SHOT_LIMIT": phrase("You have already fired your Shot for this turn."),
    "NO_TARGET": phrase("Nobody within this card's reach is a valid target."),
    "HIGH_NOON": phrase("Cover and healing do not work at High Noon."),
    "NOT_HURT": phrase("There is no lost heart for this card to heal."),
    "TWO_LEFT": phrase("In Old Classic a Flask does not heal when two players are left."),
    "ALREADY_IN_PLAY": phrase("You already have that card in play."),
    "NO_CARDS_LEFT": phrase("There are no cards left to draw."),
}


class Move(NamedTuple):
    """A card being played. One that needs no target is aimed at its own player."""

    seat: int
    card: Card
    target: int
    pick: str | None


# Why a card cannot be played: a key of REFUSALS, or None.


def ricochet_refusal(state: State, seat: int, card: Card) -> str | None:
    return "ANSWER_ONLY"


def shot_refusal(state: State, seat: int, card: Card) -> str | None:
    return "SHOT_LIMIT" if state.shots and not abilities.shoots_freely(state, state.players[seat]) else None


def flask_refusal(state: State, seat: int, card: Card) -> str | None:
    if state.high_noon:
        return "HIGH_NOON"
    if state.mode == "old-classic" and len(living(state)) == 2:
        return "TWO_LEFT"
    return None if abilities.is_hurt(state.players[seat]) else "NOT_HURT"


def saloon_refusal(state: State, seat: int, card: Card) -> str | None:
    if state.high_noon:
        return "HIGH_NOON"
    return None if any(map(abilities.is_hurt, state.players)) else "NOT_HURT"


def draw_refusal(state: State, seat: int, card: Card) -> str | None:
    return None if state.deck or state.discards else "NO_CARDS_LEFT"


def duplicate_refusal(state: State, seat: int, card: Card) -> str | None:
    return "ALREADY_IN_PLAY" if kind_of(card) in map(kind_of, state.players[seat].laid_out) else None


def cover_refusal(state: State, seat: int, card: Card) -> str | None:
    return "HIGH_NOON" if state.high_noon else duplicate_refusal(state, seat, card)


# Whom a card reaches.


def in_range(state: State, seat: int) -> list[int]:
    return abilities.within(state, seat, abilities.shot_range(state.players[seat]))


def anyone_else(state: State, seat: int) -> list[int]:
    return [other for other in living(state) if other != seat]


def jailable(state: State, seat: int) -> list[int]:
    rivals = ((other, state.players[other]) for other in anyone_else(state, seat))
    return [
        other for other, player in rivals if player.role != "marshal" and not abilities.has(player, "jail")
    ]


def picks(state: State, seat: int, target: int) -> tuple[str, ...]:
    """What a Snatch or a Toss can take from a seat."""
    player = state.players[target]
    return (HAND, *player.laid_out) if player.hand_count and target != seat else player.laid_out


def neighbours_with_cards(state: State, seat: int) -> list[int]:
    return [other for other in abilities.within(state, seat, 1) if picks(state, seat, other)]


def anyone_with_cards(state: State, seat: int) -> list[int]:
    return [other for other in living(state) if picks(state, seat, other)]


# What a card does.


def _bullet(draft: Draft, kind: Literal["shot", "buckshot"], seat: int, target: int, needed: int) -> None:
    attack = Pending(kind=kind, seat=target, source=seat, needed=needed)
    draft.queue(Pending(kind="cover", seat=target), attack)


def shoot(draft: Draft, move: Move) -> None:
    draft.shots += 1
    draft.record_deed(move.seat, move.target)
    _bullet(draft, "shot", move.seat, move.target, abilities.ricochets_needed(draft, move.seat, move.target))


def buckshot(draft: Draft, move: Move) -> None:
    for target in reversed(others(draft, move.seat)):
        _bullet(draft, "buckshot", move.seat, target, 1)


def raid(draft: Draft, move: Move) -> None:
    draft.queue(*(Pending(kind="raid", seat=target, source=move.seat) for target in others(draft, move.seat)))


def duel(draft: Draft, move: Move) -> None:
    draft.record_deed(move.seat, move.target)
    draft.queue(Pending(kind="duel", seat=move.target, source=move.seat))


def drink(draft: Draft, move: Move) -> None:
    draft.heal(move.seat)


def saloon(draft: Draft, move: Move) -> None:
    for seat in (move.seat, *others(draft, move.seat)):
        if abilities.is_hurt(draft.players[seat]):
            draft.heal(seat)
            draft.record_deed(move.seat, seat, kindly=True)


def draws(count: int) -> Callable[[Draft, Move], None]:
    def draw(draft: Draft, move: Move) -> None:
        draft.draw(move.seat, count, "card")

    return draw


def bazaar(draft: Draft, move: Move) -> None:
    for seat in (move.seat, *others(draft, move.seat)):
        draft.draw(seat, 1, "card")


def _picked_up(draft: Draft, move: Move) -> Card | None:
    """The chosen card in play, taken off the table. None when the choice is the hand."""
    card = None if move.pick == HAND else move.pick
    draft.record_deed(move.seat, move.target, kindly=card is not None and kind_of(card) in BURDENS)
    if card:
        draft.take_from_play(move.target, card)
    return card


def snatch(draft: Draft, move: Move) -> None:
    if card := _picked_up(draft, move):
        draft.give(move.seat, card)
        draft.emit(Took(seat=move.seat, from_="play", owner=move.target, card=card))
    else:
        draft.steal(move.seat, move.target)


def toss(draft: Draft, move: Move) -> None:
    draft.discard(move.target, (_picked_up(draft, move) or draft.take_random(move.target),), "toss")


def lay(draft: Draft, move: Move) -> None:
    draft.record_deed(move.seat, move.target)
    draft.lay(move.target, move.card)


def arm(draft: Draft, move: Move) -> None:
    if old := draft.players[move.seat].weapon:
        draft.discard(move.seat, (old,), "replaced")
    draft.change(move.seat, weapon=move.card)
