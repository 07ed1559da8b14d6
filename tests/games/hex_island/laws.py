from dataclasses import replace

from games.hex_island import road_network
from games.hex_island.cards import KINDS, NOTHING, bank_of
from games.hex_island.geometry import TOO_CLOSE, members
from games.hex_island.state import DECK, KNIGHT, POINT

VARIANTS = [(4, {}), (3, {})]


def check(state):
    board, estates = state.board, state.board.estates
    assert min(min(counts) for counts in (*state.hands, *state.developments, state.deck)) >= 0
    assert min(bank_of(state.hands)) >= 0
    unplayed = [sum(counts) for counts in zip(state.deck, *state.developments, strict=True)]
    assert unplayed[KNIGHT] + sum(estate.knights for estate in estates) == DECK[KNIGHT]
    assert unplayed[POINT] == DECK[POINT]

    buildings, roads = road_network.all_buildings(estates), road_network.all_roads(estates)
    assert roads.bit_count() == sum(estate.roads.bit_count() for estate in estates)
    assert buildings.bit_count() == sum(e.settlements.bit_count() + e.cities.bit_count() for e in estates)
    assert all(buildings & TOO_CLOSE[corner] == 1 << corner for corner in members(buildings))
    for estate in estates:
        assert estate.roads.bit_count() <= 15
        assert estate.settlements.bit_count() <= 5
        assert estate.cities.bit_count() <= 4

    lengths, armies = [e.road_length for e in estates], [e.knights for e in estates]
    if board.longest_road is None:
        assert max(lengths) < 5 or lengths.count(max(lengths)) > 1
    else:
        assert lengths[board.longest_road] == max(lengths) >= 5
    if board.largest_army is None:
        assert max(armies) < 3
    else:
        assert armies[board.largest_army] == max(armies) >= 3


def _redealt(piles, viewer, random):
    """The same numbers of cards, shuffled between all the piles but the viewer's."""
    hidden = [pile for seat, pile in enumerate(piles) if seat != viewer]
    cards = [kind for pile in hidden for kind in KINDS for _ in range(pile[kind])]
    random.shuffle(cards)

    def deal(count):
        drawn = [cards.pop() for _ in range(count)]
        return tuple(drawn.count(kind) for kind in KINDS)

    return tuple(pile if seat == viewer else deal(sum(pile)) for seat, pile in enumerate(piles))


def disguise(state, viewer, random):
    *developments, deck = _redealt((*state.developments, state.deck), viewer, random)
    turn = state.turn if viewer == state.turn.seat else state.turn._replace(bought=NOTHING)
    hands = _redealt(state.hands, viewer, random)
    return replace(state, hands=hands, developments=tuple(developments), deck=deck, turn=turn)


def can_play_disguised(state):
    """A disguise may take away the cards that seats have offered in a trade, which cannot really happen."""
    return not getattr(state.turn, "offer", None)
