"""The OpenAPI description, made from the endpoints' own annotations."""

import inspect
import re
from collections.abc import Awaitable, Iterable, Iterator
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from django.http import HttpResponse
from django.urls import URLPattern, URLResolver, get_resolver
from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from arcade.api import site_info
from arcade.api.endpoints import Call, MediaType, Operation, RunsOn, route
from arcade.api.replies import Failure, Wait
from games.codec import Json
from games.registry import GAMES

_REFERENCE = "#/components/schemas/{model}"
_SECURITY: list[Json] = [{}, {"token": []}]


def _operations(
    patterns: Iterable[URLPattern | URLResolver], prefix: str = "/"
) -> Iterator[tuple[str, str, Operation]]:
    for entry in patterns:
        address = prefix + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", str(entry.pattern))
        if isinstance(entry, URLResolver):
            yield from _operations(entry.url_patterns, address)
        else:
            for method, operation in getattr(entry.callback, "initkwargs", {}).get("operations", {}).items():
                yield address, method.lower(), operation


def _members(shape: Any) -> tuple[Any, ...]:
    return get_args(shape) if get_origin(shape) in (Union, UnionType) else (shape,)


def _once_ready(shape: Any) -> Any:
    return get_args(shape)[0] if get_origin(shape) in (Wait, Awaitable) else shape


def _reply_shapes(operation: Operation) -> dict[int, dict[str, Any]]:
    """For each status and media type, the reply's shape, or None where it has no JSON schema."""
    shapes: dict[str, Any] = {}
    by_status = {operation.status: shapes}
    returned = _members(operation.hints["return"])
    for member in (member for shape in returned for member in _members(_once_ready(shape))):
        if get_origin(member) is Annotated and isinstance(declared := get_args(member)[1], MediaType):
            of_status = by_status.setdefault(declared.status or operation.status, {})
            of_status[declared.media_type] = declared.shape
        elif member is HttpResponse:
            shapes.setdefault("*/*", None)
        else:
            shapes["application/json"] = member
    return by_status


class _Schemas:
    """Collects shapes, then describes them together so that they share their definitions."""

    def __init__(self) -> None:
        self.wanted: list[tuple[Json, JsonSchemaMode, TypeAdapter[Any]]] = []

    def of(self, shape: Any, mode: JsonSchemaMode) -> Json:
        """Return an empty schema for the shape. `definitions` fills it in later."""
        self.wanted.append(({}, mode, TypeAdapter(shape)))
        return self.wanted[-1][0]

    def definitions(self) -> Json:
        keyed = [(number, mode, adapter) for number, (_, mode, adapter) in enumerate(self.wanted)]
        described, shared = TypeAdapter.json_schemas(keyed, ref_template=_REFERENCE)
        for number, (schema, mode, _) in enumerate(self.wanted):
            schema.update(described[number, mode])
        return shared["$defs"]


def _parameters(address: str, operation: Operation) -> Iterator[Json]:
    for name in re.findall(r"\{(\w+)\}", address):
        yield {"name": name, "in": "path", "required": True, "schema": {"type": "string", "minLength": 1}}
    if operation.query:
        query = operation.query.adapter.json_schema()
        for name, schema in query["properties"].items():
            # A parameter is left out; it is never null.
            options = [option for option in schema.pop("anyOf", ()) if option.get("type") != "null"]
            schema.update(options[0] if len(options) == 1 else {"anyOf": options} if options else {})
            schema = {key: value for key, value in schema.items() if value is not None}
            yield {
                "name": name,
                "in": "query",
                "required": name in query.get("required", ()),
                "schema": schema,
            }


def _describe(address: str, method: str, operation: Operation, schemas: _Schemas, failure: Json) -> Json:
    summary, _, description = (inspect.getdoc(operation.function) or "").partition("\n\n")
    responses = {
        str(status): {
            "description": "Not done yet: ask again." if status == 202 else "Done.",
            "content": {
                media_type: {"schema": schemas.of(shape, "serialization")} if shape else {}
                for media_type, shape in shapes.items()
            },
        }
        for status, shapes in _reply_shapes(operation).items()
    }
    described = {
        "operationId": re.sub(r"\W+", "_", f"{method} {address.removeprefix('/api')}").strip("_"),
        "summary": summary,
        "description": description,
        "tags": [operation.function.__module__.rpartition(".")[2].replace("_", " ")],
        "parameters": list(_parameters(address, operation)),
        "responses": {**responses, "default": failure},
    }
    if shape := operation.body.shape if operation.body else operation.documented_body:
        described["requestBody"] = {
            "content": {"application/json": {"schema": schemas.of(shape, "validation")}}
        }
    return described


def _game_schemas(schemas: _Schemas) -> Json:
    """What `state`, `legal`, `events` and `config` hold in each game."""
    named = {}
    for game in GAMES.values():
        named[f"{game.id}.state"] = schemas.of(game.visible_state_codec.shape, "serialization")
        named[f"{game.id}.legal"] = schemas.of(game.legal_codec.shape, "serialization")
        named[f"{game.id}.events"] = schemas.of(game.events_codec.shape, "serialization")
        named[f"{game.id}.action"] = schemas.of(game.action_codec.shape, "validation")
        named[f"{game.id}.config"] = {"type": "object", "properties": site_info.option_schemas(game)}
    return named


@cache
def document() -> Json:
    schemas = _Schemas()
    refusal = {"application/json": {"schema": schemas.of(Failure, "serialization")}}
    failure = {"description": "Refused, and nothing has changed.", "content": refusal}
    paths: dict[str, Json] = {}
    for address, method, operation in _operations(get_resolver().url_patterns):
        paths.setdefault(address, {})[method] = _describe(address, method, operation, schemas, failure)
    games = _game_schemas(schemas)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Arcade",
            "version": "1",
            "description": "The guide at [/rules.md](/rules.md) explains the protocol. Each game's `state`, "
            "`legal`, `events`, `action` and `config` are among the schemas, under its id.",
        },
        "security": _SECURITY,
        "paths": paths,
        "components": {
            "securitySchemes": {
                "token": {
                    "type": "http",
                    "scheme": "bearer",
                    "description": "A seat token or the host token.",
                }
            },
            "schemas": {**games, **schemas.definitions()},
        },
    }


def schema(call: Call) -> dict[str, Any]:
    """This description, as OpenAPI 3.1."""
    described: dict[str, Any] = document()
    return described


urlpatterns = [route("api/schema", get=schema, runs_on=RunsOn.PAGE_POOL)]
