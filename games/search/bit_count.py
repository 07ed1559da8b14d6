"""Importing this lets code that numba compiles call `int.bit_count`, which numba lacks."""

from typing import Any

from numba import extending, types


@extending.intrinsic
def _count_ones(context: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


@extending.overload_method(types.Integer, "bit_count")
def _bit_count(bits):  # type: ignore[no-untyped-def]  # numba wants the two signatures alike
    return lambda bits: _count_ones(bits)  # type: ignore[call-arg]
