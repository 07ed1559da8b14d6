from games.reversi.rules import squares_of

VARIANTS = [(2, {}), (2, {"first": 1})]


def check(state):
    first, second = state.discs
    assert first & second == 0
    assert 0 <= first | second < 1 << 64
    assert squares_of(["d4", "d5", "e4", "e5"]) & ~(first | second) == 0
