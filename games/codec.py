"""Frozen, typed data, and its one translation to and from camelCase JSON."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Generic, TypeAlias, TypeVar, dataclass_transform

from pydantic import AfterValidator, ConfigDict, StringConstraints, TypeAdapter
from pydantic.alias_generators import to_camel

T = TypeVar("T")

Json: TypeAlias = Any
"""A value that is already in its wire form."""

LowercaseStr: TypeAlias = Annotated[
    str, StringConstraints(max_length=64), AfterValidator(lambda typed: typed.strip().lower())
]
"""A cell, word or name in an action: any letter case, with spaces around it or not."""


def wire_name(field: str) -> str:
    """A field's name in JSON."""
    return to_camel(field.rstrip("_"))


WIRE = ConfigDict(
    alias_generator=wire_name,
    serialize_by_alias=True,
    json_schema_serialization_defaults_required=True,
    allow_inf_nan=False,
)


@dataclass_transform(frozen_default=True, kw_only_default=True)
def frozen_dataclass(cls: type[T]) -> type[T]:
    """Make a frozen, keyword-only dataclass. `army_count` is `armyCount` on the wire, `from_` is `from`."""
    cls.__pydantic_config__ = WIRE  # type: ignore[attr-defined]
    return dataclass(frozen=True, slots=True, kw_only=True)(cls)


class Codec(Generic[T]):
    """Reads and writes one type as JSON. The schema is built on first use."""

    def __init__(self, shape: Any) -> None:
        self.shape = shape

    @cached_property
    def adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.shape)

    def encode(self, value: T) -> bytes:
        """Write JSON text."""
        return self.adapter.serializer.to_json(value)

    def decode(self, text: bytes | str) -> T:
        """Read JSON text that `encode` wrote."""
        return self.adapter.validate_json(text)

    def dump(self, value: T) -> Json:
        """Make plain dicts, lists and numbers."""
        return self.adapter.serializer.to_python(value, mode="json")

    def load(self, value: Json) -> T:
        """Read plain values that `dump` made."""
        return self.adapter.validate_python(value)

    def parse(self, text: bytes | str) -> T:
        """Read someone else's JSON. Nothing is coerced: `"3"` and `true` are not numbers."""
        return self.adapter.validate_json(text, strict=True)
