"""The OpenAPI description as a page."""

from collections import defaultdict
from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from arcade.api import callers, schema
from games.codec import Json
from games.registry import GAMES

_WIDTH = 72
# Shown once, by name, rather than inside every reply.
_NAMED = {"ViewJson": "View", "Failure": "Failure"}


def _outline(shape: Json, indent: str = "", expand: bool = False) -> str:
    """A schema in the notation of TypeScript, which is shorter to read."""
    if "$ref" in shape:
        name = shape["$ref"].rpartition("/")[2]
        if name in _NAMED and not expand:
            return _NAMED[name]
        return _outline(schema.document()["components"]["schemas"][name], indent)
    if members := shape.get("anyOf") or shape.get("oneOf"):
        outlines = [_outline(member, indent) for member in members]
        return (" | " if len("".join(outlines)) < _WIDTH else f"\n{indent}| ").join(outlines)
    if values := shape.get("enum") or ([shape["const"]] if "const" in shape else None):
        return " | ".join(f'"{value}"' if isinstance(value, str) else str(value).lower() for value in values)
    if shape.get("type") == "array":
        return f"[{_outline(shape.get('items') or shape.get('prefixItems', [{}])[0], indent)}]"
    if "properties" not in shape:
        return str(shape.get("type", "any"))
    given = {
        *shape.get("required", ()),
        *(name for name, field in shape["properties"].items() if "const" in field),
    }
    fields = [
        f"{name}{'' if name in given else '?'}: {_outline(field, indent + '  ')}"
        for name, field in shape["properties"].items()
    ]
    if len(line := ", ".join(fields)) + len(indent) < _WIDTH:
        return f"{{ {line} }}"
    return "{\n" + "".join(f"{indent}  {field}\n" for field in fields) + indent + "}"


def _entry(address: str, method: str, operation: Json) -> Json:
    status, done = next(iter(operation["responses"].items()))
    body = operation.get("requestBody", {}).get("content", {}).get("application/json")
    takes_any_action = body and address.endswith("/actions")
    return {
        **operation,
        "method": method.upper(),
        "address": address,
        "query": [
            (parameter["name"], _outline(parameter["schema"]), parameter["schema"].get("default"))
            for parameter in operation["parameters"]
            if parameter["in"] == "query"
        ],
        "body": "{ actionId: string, expectedSeq: integer, action: Action }"
        if takes_any_action
        else body and _outline(body["schema"]),
        "status": status,
        "replies": [
            (kind, _outline(reply["schema"]) if reply else "") for kind, reply in done["content"].items()
        ],
    }


@cache
def _contents() -> Json:
    groups = defaultdict(list)
    for address, methods in schema.document()["paths"].items():
        for method, operation in methods.items():
            groups[operation["tags"][0]].append(_entry(address, method, operation))
    shapes = schema.document()["components"]["schemas"]
    named = [(title, _outline({"$ref": name}, expand=True)) for name, title in _NAMED.items()]
    named += [
        (f"Action in {game.name.text}", _outline(shapes[f"{game.id}.action"])) for game in GAMES.values()
    ]
    return {"groups": dict(groups), "shapes": named}


@require_safe
@gzip_page
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "agents/reference.html", {**_contents(), "site_url": callers.site_url(request)})
