"""Reads bodies and queries, and says what is wrong with one without repeating any of it."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from arcade.tables.refusal import Refusal, bad_request, mistyped
from games.codec import Codec, Json
from games.phrases import Phrase

T = TypeVar("T")

MAX_BODY = 16 * 1024
_PROBLEMS_NAMED = 8
_JSON_TYPES = {
    type(None): "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    list: "array",
}


class TypedTextError(ValueError):
    """A validator raises this for a field that people type into, so that they are told in their language."""

    def __init__(self, problem: str, reason: Phrase) -> None:
        super().__init__(problem)
        self.reason = reason


def body(codec: Codec[T], raw: bytes | str, under: str = "") -> T:
    """Read a body as JSON, whatever the request's `Content-Type`. An empty body counts as `{}`."""
    try:
        text = raw if isinstance(raw, str) else raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise bad_request("Malformed request: the body is not UTF-8") from None
    try:
        return codec.parse(text.strip() or "{}")
    except ValidationError as error:
        raise _malformed(codec, error, under) from None


def query(codec: Codec[T], parameters: Mapping[str, str]) -> T:
    """Read a query. Letter case and surrounding spaces are ignored, and so is an empty value."""
    try:
        return codec.load(
            {name: value.strip().lower() for name, value in parameters.items() if value.strip()}
        )
    except ValidationError as error:
        raise _malformed(codec, error, "") from None


@cache
def _schema(codec: Codec[Any]) -> Json:
    return codec.adapter.json_schema()


def _malformed(codec: Codec[Any], error: ValidationError, under: str) -> Refusal:
    problems = dict(
        _problem(_schema(codec), details, under) for details in error.errors()[: 4 * _PROBLEMS_NAMED]
    )
    named = [f"{path}: {why}" if path else why for path, why in problems.items()]
    problem = "; ".join(named[:_PROBLEMS_NAMED])
    cause = error.errors()[0].get("ctx", {}).get("error")
    if isinstance(cause, TypedTextError):
        return mistyped(problem, cause.reason)
    return bad_request(f"Malformed request: {problem}")


def _problem(root: Json, details: ErrorDetails, under: str) -> tuple[str, str]:
    kind = details["type"]
    if kind == "json_invalid":
        return "", f"the body is not valid JSON ({details['ctx']['error']})"
    path, schemas = _locate(root, details["loc"])
    path = [under, *path] if under else path
    if kind.startswith("union_tag"):
        choice = next(schema["discriminator"] for schema in _unions(root, schemas))
        return ".".join([*path, choice["propertyName"]]), f"expected one of {', '.join(choice['mapping'])}"
    options = [option for schema in schemas for option in _alternatives(root, schema)]
    if kind == "missing":
        why = f"expected {_expected(options)}, received undefined"
    elif kind == "literal_error":
        why = f"expected {_expected(options)}"
    elif kind.endswith(("_type", "_parsing", "_from_float")):
        received = _JSON_TYPES.get(type(details["input"]), "object")
        whole = isinstance(details["input"], float) and kind.startswith("int")
        why = f"expected {'a whole number' if whole else _expected(options)}, received {received}"
    else:
        why = details["msg"].removeprefix("Value error, ")
        why = why[0].lower() + why[1:]
    return ".".join(path), why


def _resolved(root: Json, schema: Json) -> Json:
    return root["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema


def _alternatives(root: Json, schema: Json) -> list[Json]:
    schema = _resolved(root, schema)
    members = schema.get("anyOf") or schema.get("oneOf")
    return [option for member in members for option in _alternatives(root, member)] if members else [schema]


def _unions(root: Json, schemas: list[Json]) -> list[Json]:
    """The tagged unions among the schemas and their members."""
    resolved = [_resolved(root, schema) for schema in schemas]
    members = [_resolved(root, member) for schema in resolved for member in schema.get("anyOf", ())]
    return [schema for schema in resolved + members if "discriminator" in schema]


def _locate(root: Json, location: tuple[int | str, ...]) -> tuple[list[str], list[Json]]:
    """The field's path as the sender knows it, without the names of union members, and its schemas."""
    path: list[str] = []
    schemas = [root]
    for part in location:
        tagged = [union["discriminator"]["mapping"].get(part) for union in _unions(root, schemas)]
        if any(tagged):
            schemas = [{"$ref": reference} for reference in tagged if reference]
            continue
        options = [option for schema in schemas for option in _alternatives(root, schema)]
        if isinstance(part, int):
            inner = [option.get("items") or (option.get("prefixItems") or [None])[0] for option in options]
        else:
            inner = [option.get("properties", {}).get(part) for option in options]
        if any(inner):
            path.append(str(part))
            schemas = [schema for schema in inner if schema]
    return path, schemas


def _expected(options: list[Json]) -> str:
    words: list[str] = []
    for option in options:
        values = option.get("enum") or ([option["const"]] if "const" in option else [])
        kind = option.get("type", "value")
        words += [str(value) for value in values] or ["number" if kind == "integer" else kind]
    return " or ".join(dict.fromkeys(word for word in words if word != "null"))
