VARIANTS = [(2, {}), (2, {"first": 1})]


def check(state):
    first, second = state.discs
    assert first & second == 0
    assert abs(first.bit_count() - second.bit_count()) <= 1
