from dataclasses import replace
from itertools import islice

from games.war.cards import DECK, in_order
from games.war.rules import HAND, staked

VARIANTS = [(2, {}), (2, {"maxRounds": 300, "first": 0}), (2, {"mode": "classic"})]


def cards_of(state, seat):
    side = state.sides[seat]
    return [*side.hand, *side.pile, *side.won, *staked(state.ties, seat), *filter(None, [side.card])]


def check(state):
    assert sorted(cards_of(state, 0) + cards_of(state, 1)) == sorted(DECK)
    assert 1 <= state.round <= state.max_rounds
    for side in state.sides:
        if state.mode == "classic":
            assert side.hand == ()
        elif not state.result and not side.card:
            assert 0 < len(side.hand) == min(HAND, side.held)


def disguise(state, viewer, random):
    """Everything but the viewer's own hand and the face-up cards is dealt anew."""
    known = {card for tie in state.ties for card in tie.cards}
    for seat, side in enumerate(state.sides):
        if seat == viewer or state.mode == "classic":
            known |= {*side.hand, side.card}
    hidden = [card for card in DECK if card not in known]
    fresh = iter(random.sample(hidden, len(hidden)))

    def anew(cards):
        return cards if known.issuperset(cards) else tuple(islice(fresh, len(cards)))

    sides = tuple(
        replace(
            side,
            hand=side.hand if seat == viewer else in_order(anew(side.hand)),
            pile=anew(side.pile),
            won=anew(side.won),
            card=side.card and anew((side.card,))[0],
        )
        for seat, side in enumerate(state.sides)
    )
    ties = tuple(replace(tie, down=tuple(map(anew, tie.down))) for tie in state.ties)
    return replace(state, sides=sides, ties=ties)
