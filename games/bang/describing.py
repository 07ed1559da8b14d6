"""A move of BangArena in words, and as marks on the table."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from games.bang import abilities
from games.bang.actions import Action, Answer, Discard, Draw, Heal, PickUpgrade, Play, PutBack
from games.bang.card_codes import Card, corner, find, kind_of, without
from games.bang.cards import KINDS
from games.bang.view import BoardView
from games.move_marks import Mark, control
from games.phrases import Phrase, phrase, who

_FIXED_WORDS = {
    "endTurn": phrase("End the turn"),
    "takeHit": phrase("Take the hit"),
    "checkDynamite": phrase("Check the Dynamite"),
}


@lru_cache(maxsize=256)
def card_name(card: Card) -> Phrase:
    """A card with its rank and suit, such as "Shot 10♦". A kind alone has only its name."""
    name = KINDS[kind_of(card)].name
    return name if card == kind_of(card) else phrase("{card} {face}", card=name, face=corner(card))


def _held(board: BoardView, wanted: Sequence[str]) -> list[Card]:
    """The cards of the hand that an action means. It may name a card by its kind alone."""
    hand, found = board.state.hand, []
    for name in wanted:
        card = find(hand, name)
        found.append(card or name)
        hand = without(hand, card) if card else hand
    return found


def _names(board: BoardView, *wanted: str) -> tuple[Phrase, ...]:
    return tuple(map(card_name, _held(board, wanted)))


def describe(board: BoardView, action: Action) -> Phrase:
    match action:
        case Play():
            return _play(board, action)
        case Answer():
            return phrase("Answer with {card}", card=_names(board, action.card))
        case Discard():
            return phrase("Discard {cards}", cards=_names(board, *action.cards))
        case Heal():
            return phrase("Regain a heart for {cards}", cards=_names(board, *action.cards))
        case PutBack():
            return phrase("Put {card} back on the deck", card=card_name(action.card))
        case Draw(from_="hand", target=int(target)):
            return phrase("Draw the first card from the hand of {who}", who=who(target))
        case Draw(from_="discard") if top := board.state.discard_top:
            return phrase("Take the top discard, {card}", card=card_name(top))
        case Draw():
            return phrase("Draw from the deck")
        case PickUpgrade():
            names = {str(code): perk.name for code, perk in abilities.UPGRADES.items()}
            return phrase("Pick the upgrade {upgrade}", upgrade=names[action.upgrade])
    return _FIXED_WORDS[action.type]


def _play(board: BoardView, play: Play) -> Phrase:
    card = _names(board, play.card)
    if play.target is None:
        return phrase("Play {card}", card=card)
    aimed = phrase("Play {card} on {who}", card=card, who=who(play.target))
    if play.pick == "hand":
        return phrase("{play}, for a card from their hand", play=aimed)
    return phrase("{play}, for their {card}", play=aimed, card=card_name(play.pick)) if play.pick else aimed


def marks(board: BoardView, action: Action) -> list[Mark]:
    match action:
        case Play(target=int(target)):
            (card,) = _cards(board, action.card)
            return [card, Mark(place=f"seat:{target}", source=card.place)]
        case Play() | Answer():
            return _cards(board, action.card)
        case Discard():
            return _cards(board, *action.cards)
        case Heal():
            return [*_cards(board, *action.cards), control("heal")]
        case PutBack():
            return [control(f"look-{action.card}")]
        case Draw(from_="hand"):
            return [Mark(place=f"seat:{action.target}")]
        case Draw():
            return [control(f"draw-{action.from_}"), Mark(place=f"pile:{action.from_}")]
        case PickUpgrade():
            return [control(action.upgrade)]
    return [control(action.type)]


def _cards(board: BoardView, *wanted: str) -> list[Mark]:
    """Twin cards, such as the Wagons, are one place, so their mark says how many are meant."""
    counts = Counter(_held(board, wanted))
    return [Mark(place=f"card:{card}", label=f"×{count}" * (count > 1)) for card, count in counts.items()]
