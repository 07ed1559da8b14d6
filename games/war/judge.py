"""War's judge. A card is worth what it should win now, less what it would have won if it were kept."""

from math import sqrt

from games.review.chance_model import ChanceModel, Features, Side, two_sides
from games.review.judge import Assessment, Decision, Judge, compare_values
from games.war.actions import Action, PlayCard
from games.war.cards import DECK, VALUES, higher
from games.war.rules import staked, total
from games.war.state import State
from games.war.view import BoardView

_DOUBT = 0.03
_KEPT_CARD, _KEPT_BEST_CARD = 0.5, 0.8
"""The rounds that each card left in the hand is worth, and what the best one adds by waiting for a war."""
_CLOSING_ROUNDS = 6
"""Over this many last rounds, kept cards lose their worth."""
_MIDDLE_VALUE = 8
_EDGE = {
    card: sum({0: 1, 1: -1, None: 0}[higher((card, other), two_beats_ace=True)] for other in DECK) / len(DECK)
    for card in DECK
}
"""How much more often a card beats a random card than loses to it."""


def _features(card_lead: float, strength_lead: float, rounds_left: int) -> Features:
    spread = sqrt(min(rounds_left, 100) + 1)
    return {"cards": card_lead / spread, "strength": strength_lead * min(1, rounds_left / 26) / spread}


def _strength(state: State, seat: int) -> float:
    side = state.sides[seat]
    cards = (*side.hand, *side.pile, *side.won, *staked(state.ties, seat), *filter(None, [side.card]))
    return sum([VALUES[card] - _MIDDLE_VALUE for card in cards]) / _MIDDLE_VALUE


def sides(state: State) -> list[Side]:
    card_lead, strength_lead = total(state, 0) - total(state, 1), _strength(state, 0) - _strength(state, 1)
    return two_sides(0, _features(card_lead, strength_lead, state.max_rounds - state.round))


def assess(decision: Decision[State, BoardView, Action]) -> Assessment:
    visible, seat = decision.view.state, decision.seat
    hand, rounds_left = visible.players[seat].hand or (), visible.max_rounds - visible.round
    lead = visible.players[seat].total - visible.players[1 - seat].total

    def worth(card: str) -> float:
        kept = [_EDGE[other] for other in hand if other != card]
        later = min(1, rounds_left / _CLOSING_ROUNDS) * (_KEPT_CARD * sum(kept) + _KEPT_BEST_CARD * max(kept))
        return (visible.pot + 2) * _EDGE[card] + 2 * later

    usual = sum(map(worth, hand)) / len(hand)
    values: dict[Action, float] = {
        PlayCard(card=card): MODEL.chance_of_lead(_features(lead + worth(card) - usual, 0, rounds_left))
        for card in hand
    }
    return compare_values(values, decision.played, _DOUBT)


MODEL = ChanceModel(__file__, sides)
JUDGE = Judge(chances=MODEL.chances, assess=assess)
