from games.checkers.bitboard import BOARD, RANKS

VARIANTS = [(2, {}), (2, {"first": 1})]


def check(state):
    rising, falling = state.pieces[state.first], state.pieces[1 - state.first]
    assert rising & falling == 0
    assert (rising | falling) & ~BOARD == 0
    assert state.kings & ~(rising | falling) == 0
    assert max(rising.bit_count(), falling.bit_count()) <= 12
    assert (rising & RANKS[7] | falling & RANKS[0]) & ~state.kings == 0
    assert len(state.earlier) <= 80
