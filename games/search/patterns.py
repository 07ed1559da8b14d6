"""Numbering the ways in which a few squares can be filled, so that each way can have a fitted weight."""

import numpy as np

_BASE_THREE = np.array([int(f"{bits:b}", 3) for bits in range(1 << 10)], np.uint16)


def pattern_number(mine: int, theirs: int) -> int:
    """One digit in base 3 for each of up to ten squares, which are given as the lowest bits."""
    return int(_BASE_THREE[mine & 1023]) + 2 * int(_BASE_THREE[theirs & 1023])
