"""Compiles a game's search with numba. Only a bot that searches imports this, as numba takes seconds to
load.
"""

import inspect
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import FunctionType
from typing import Any, cast

import numpy as np
from numba import extending, njit

from games.bitboards import IntSlots
from games.search import bit_count  # noqa: F401  (it teaches numba `int.bit_count`)
from games.search.alpha_beta import ENTRY_SLOTS, STACK_SLOTS, TABLE_BITS, GameTree, Search, searcher

# The search allocates nothing, so it can do without reference counts, which would slow every call.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


@cache
def _register(function: FunctionType, inline: bool) -> frozenset[str]:
    """Let compiled code call a plain function, and those that it calls. Returns their source files."""
    extending.register_jitable(no_cpython_wrapper=True, forceinline=inline, **_OPTIONS)(function)
    return _register_callees(function, inline)


def _register_callees(function: FunctionType, inline: bool) -> frozenset[str]:
    names = inspect.getclosurevars(function)
    used = {*filter(inspect.isfunction, [*names.globals.values(), *names.nonlocals.values()])} - {function}
    return frozenset([function.__code__.co_filename]).union(*(_register(callee, inline) for callee in used))


def compile_function(
    function: Callable[..., int], signature: object, inline: bool = True
) -> Callable[..., int]:
    """Compile a plain function, which may call itself, and whatever it calls.

    Inlining every call makes a small search faster, but a large one slow to compile.
    """
    function = cast(FunctionType, function)
    # numba files its cache by name and watches one source file, so the name stands for all of them.
    sources = b"".join(Path(name).read_bytes() for name in sorted(_register_callees(function, inline)))
    function.__qualname__ = f"tree_{sha256(sources).hexdigest()[:16]}.{function.__name__}"
    return cast(Callable[..., int], njit(signature, cache=True, nogil=True, **_OPTIONS)(function))


def signed(squares: int) -> int:
    """Compiled numbers have 64 bits, of which the last is the sign."""
    return squares - (squares >> 63 << 64)


@cache
def compile_search(tree: GameTree) -> Search:
    """The search as other compiled code calls it, with `signed` bitboards."""
    return compile_function(searcher(tree), f"int64({'int64, ' * 8}int64[::1], int64[::1], int16[::1])")


def search_of(tree: GameTree) -> Search:
    """The game's search, compiled, as plain Python calls it."""
    search = compile_search(tree)
    return lambda mine, theirs, *rest: search(signed(mine), signed(theirs), *rest)


@cache
def weights_of(tree: GameTree) -> IntSlots:
    if tree.weights_file is None:
        return np.zeros(0, np.int16)
    with np.load(tree.weights_file) as stored:
        return cast(IntSlots, stored["weights"])


def memory() -> tuple[IntSlots, IntSlots]:
    """An empty stack and table."""
    return np.zeros(STACK_SLOTS, np.int64), np.zeros(ENTRY_SLOTS << TABLE_BITS, np.int64)
