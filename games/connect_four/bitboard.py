"""Connect Four's lines, on bitboards. The rules call these as they are; the bot compiles them."""

COLUMNS, ROWS = 7, 6
# Each column has a spare bit on top, so that a line cannot wrap into the next column.
HEIGHT = ROWS + 1
DIRECTIONS = (1, HEIGHT, HEIGHT - 1, HEIGHT + 1)
UPRIGHT, LEVEL, FALLING, RISING = DIRECTIONS

COLUMN_BITS = tuple((1 << ROWS) - 1 << column * HEIGHT for column in range(COLUMNS))
BOTTOM = sum(1 << column * HEIGHT for column in range(COLUMNS))
BOARD = sum(COLUMN_BITS)
CENTRE = COLUMNS // 2


def landing_cells(filled: int) -> int:
    """The cell in each open column where a disc would land."""
    return (filled + BOTTOM) & BOARD


def line_starts(discs: int, step: int) -> int:
    """The first cell of each four that runs in one direction."""
    pairs = discs & discs >> step
    return pairs & pairs >> 2 * step


def fours(discs: int) -> int:
    """Every disc that is part of four in a row."""
    found = 0
    for step in DIRECTIONS:
        if starts := line_starts(discs, step):
            found |= starts | starts << step | starts << 2 * step | starts << 3 * step
    return found


def threats(discs: int, filled: int) -> int:
    """The empty cells that would make four, whether or not a disc can land there yet."""
    found = discs << 1 & discs << 2 & discs << 3
    for step in (LEVEL, FALLING, RISING):
        before, after = discs << step, discs >> step
        found |= before & discs << 2 * step & (after | discs << 3 * step)
        found |= after & discs >> 2 * step & (before | discs >> 3 * step)
    return found & BOARD & ~filled


def winning_drops(discs: int, filled: int) -> int:
    """The drops that make four at once."""
    return threats(discs, filled) & landing_cells(filled)


def safe_drops(mine: int, theirs: int) -> int:
    """The drops after which the rival cannot win at once."""
    filled = mine | theirs
    danger, drops = threats(theirs, filled), landing_cells(filled)
    urgent = danger & drops
    if urgent & urgent - 1:
        return 0
    return (urgent if urgent else drops) & ~(danger >> 1)
