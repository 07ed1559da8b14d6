from games.checkers.rules import Move, State, squares_of


def position(rising, falling, turn=0):
    """`position("c3 E5", "b6")`: seat 0 goes up the board and seat 1 down. Capitals are kings."""
    sides = [side.lower().split() for side in (rising, falling)]
    kings = [cell.lower() for cell in f"{rising} {falling}".split() if cell.isupper()]
    return State(pieces=tuple(map(squares_of, sides)), kings=squares_of(kings), first=0, turn=turn)


def path(cells):
    return Move(path=tuple(cells.split()))
