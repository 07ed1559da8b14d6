"""Compiles a game's search with numba. Only a bot that searches imports this, as numba takes seconds to
load.
"""

import inspect
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import FunctionType
from typing import Any, cast

import numpy as np
from numba import extending, njit, types

from games.bitboards import IntSlots
from games.search import bit_count  # noqa: F401  (it teaches numba `int.bit_count`)
from games.search.alpha_beta import ENTRY_SLOTS, TABLE_BITS, GameTree, Search, searcher

_STACK_SLOTS = 1 << 16
_SIGNATURE = types.int64(*[types.int64] * 8, types.int64[::1], types.int64[::1])
# The search allocates nothing, so it can do without reference counts, which would slow every call.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


@cache
def _register(function: FunctionType) -> frozenset[str]:
    """Let compiled code call a plain function, and those that it calls. Returns their source files."""
    extending.register_jitable(no_cpython_wrapper=True, **_OPTIONS)(function)
    return _register_callees(function)


def _register_callees(function: FunctionType) -> frozenset[str]:
    names = inspect.getclosurevars(function)
    used = {*filter(inspect.isfunction, [*names.globals.values(), *names.nonlocals.values()])} - {function}
    return frozenset([function.__code__.co_filename]).union(*map(_register, used))


@cache
def search_of(tree: GameTree) -> Search:
    """The game's search, compiled."""
    search = cast(FunctionType, searcher(tree))
    # numba files its cache by name and watches one source file, so the name stands for all of them.
    sources = b"".join(Path(name).read_bytes() for name in sorted(_register_callees(search)))
    search.__qualname__ = f"tree_{sha256(sources).hexdigest()[:16]}.search"
    compiled = njit(_SIGNATURE, cache=True, nogil=True, **_OPTIONS)(search)

    def signed(mine: int, theirs: int, *rest: Any) -> int:
        """Compiled numbers have 64 bits, of which the last is the sign."""
        return int(compiled(mine - (mine >> 63 << 64), theirs - (theirs >> 63 << 64), *rest))

    return signed


def memory() -> tuple[IntSlots, IntSlots]:
    """An empty stack and table."""
    return np.zeros(_STACK_SLOTS, np.int64), np.zeros(ENTRY_SLOTS << TABLE_BITS, np.int64)
