"""Compiles a function that does what `Codec.dump` does, for types that are made of plain parts.

A view is written out on every step. For a small one, the compiled function saves about a tenth of the step.
That keeps Connect Four level with TextArena's, which pydantic alone, or with orjson, does not.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from games.codec import WIRE, Codec, Json, wire_name

_DEEPEST = 8
"""A type that nests deeper than this probably contains itself."""


class _NotPlain(Exception):
    """The type has a part that only pydantic knows how to write."""


def _is_scalar(shape: Any) -> bool:
    if get_origin(shape) in (Union, UnionType):
        return all(map(_is_scalar, get_args(shape)))
    if get_origin(shape) is Literal:
        return all(_is_scalar(type(value)) for value in get_args(shape))
    return shape in (int, str, bool, NoneType)


def _expression(shape: Any, value: str, depth: int) -> str:
    """Python source that makes new JSON data of `value`, which is source for something of that type."""
    origin, parts, item = get_origin(shape), get_args(shape), f"item{depth}"
    if _is_scalar(shape):
        return value
    if depth > _DEEPEST:
        raise _NotPlain
    if origin in (Union, UnionType) and len(parts) == 2 and parts[1] is NoneType:
        return f"(None if {value} is None else {_expression(parts[0], value, depth + 1)})"
    if origin is tuple and parts and all(part is ... or _is_scalar(part) for part in parts):
        return f"[*{value}]"
    if origin is tuple and parts[1:] == (...,):
        return f"([{_expression(parts[0], item, depth + 1)} for {item} in {value}] if {value} else [])"
    if origin is dict and parts[0] is str and _is_scalar(parts[1]):
        return f"{{**{value}}}"
    if origin is dict and parts[0] is str:
        return f"{{key: {_expression(parts[1], item, depth + 1)} for key, {item} in {value}.items()}}"
    if origin is None and is_dataclass(shape) and getattr(shape, "__pydantic_config__", None) is WIRE:
        return _dataclass_expression(shape, value, depth)
    raise _NotPlain


def _dataclass_expression(shape: Any, value: str, depth: int) -> str:
    # A pydantic decorator, or a `Field` as a default, can change what is written.
    members = [member for cls in shape.__mro__ for member in vars(cls).values()]
    defaults = [field.default for field in fields(shape)]
    if any(type(one).__module__.startswith("pydantic") for one in (*members, *defaults)):
        raise _NotPlain
    hints, pairs = get_type_hints(shape, include_extras=True), []
    for field in fields(shape):
        if field.metadata:
            raise _NotPlain
        written = _expression(hints[field.name], f"{value}.{field.name}", depth + 1)
        pairs.append(f"{wire_name(field.name)!r}: {written}")
    return f"{{{', '.join(pairs)}}}"


@cache
def json_writer(codec: Codec[Any]) -> Callable[[Any], Json]:
    """A quicker `codec.dump`, or that same function if the type is not plain."""
    try:
        # The source holds only the names of the type's fields, and never any data.
        writer: Callable[[Any], Json] = eval(f"lambda value: {_expression(codec.shape, 'value', 0)}")
    except (_NotPlain, NameError):  # A name in an annotation may be one that only pydantic can find.
        return codec.dump
    return writer
