"""Write the browser's `wire.d.ts` files from the server's own types: `python -m tools.wire_types [--check]`.

pydantic makes the JSON schemas, and json-schema-to-typescript converts them. It needs `npm install`.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import django
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue
from pydantic_core import core_schema

from games.codec import Json
from games.contract import GameOver, Result
from games.registry import BUILT_IN

ROOT = Path(__file__).parent.parent
_BANNER = "// Written by `python -m tools.wire_types`. Edit the Python types instead.\n"
_CONVERT = (
    str(ROOT / "node_modules/.bin/json2ts"),
    "--no-additionalProperties",
    "--no-unknownAny",
    "--unreachableDefinitions",
    "--bannerComment=",
    "--style.printWidth=110",
    "--style.bracketSpacing",
)


class _TypeScriptSchema(GenerateJsonSchema):
    """Makes schemas in the dialect that the converter reads."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        """The converter would make a named alias of every field that has a title."""
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        """An action's `type` has a default in Python, but a client must send it."""
        return field.get("name") == "type" or super().field_is_required(field, total)

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        """The converter does not know `prefixItems`, and would spell out every length up to a limit."""
        items = [self.generate_inner(item) for item in schema["items_schema"]]
        if "variadic_item_index" in schema:
            return {"type": "array", "items": items[0]}
        return {"type": "array", "items": items, "minItems": len(items), "maxItems": len(items)}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """A default beside a reference would make the converter declare that type a second time."""
        return self.generate_inner(schema["schema"])


def _schema(types: Mapping[str, Any]) -> Json:
    """One schema that defines each of the types under its name, and all the classes that they use."""
    modes: dict[str, JsonSchemaMode] = {
        name: "validation" if name == "Action" else "serialization" for name in types
    }
    roots, shared = TypeAdapter.json_schemas(
        [(name, modes[name], TypeAdapter(shape)) for name, shape in types.items()],
        schema_generator=_TypeScriptSchema,
    )
    definitions = shared["$defs"]
    for name, definition in definitions.items():
        definition["title"] = name.removesuffix("Json")
    for (name, _), root in roots.items():
        if "$ref" in root:
            definitions[root["$ref"].rpartition("/")[2]]["title"] = name
        else:
            definitions[name] = root | {"title": name}
    members = [{"$ref": f"#/$defs/{name}"} for name in definitions]
    return {"title": "AnyWireType", "anyOf": members, "$defs": definitions}


def _declarations(types: Mapping[str, Any]) -> str:
    converted = subprocess.run(
        _CONVERT,
        input=json.dumps(_schema(types)),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
        cwd=ROOT,
    )
    return f"{_BANNER}\n{converted.stdout}"


def _table_types() -> dict[str, Any]:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "arcade.settings")
    django.setup()
    from arcade.api import reporting
    from arcade.tables import play_by_play, table_json
    from arcade.talk import chat_json as talk
    from arcade.talk import player_signals, worded_moves

    return {
        "Result": Result,
        "UntypedView": table_json.ViewJson,
        "Narrated": play_by_play.NarratedLine,
        "Message": talk.Message,
        "OwnStatus": reporting.OwnStatus,
        "Policy": talk.PolicyJson,
        "SentSignals": player_signals.SignalsJson,
        "Advice": worded_moves.Advice,
        "WordedBoard": worded_moves.WordedBoard,
    }


def files() -> Iterator[tuple[Path, str]]:
    """Each file's path, and what it should hold."""
    yield ROOT / "arcade/web/static/arcade/kit/wire.d.ts", _declarations(_table_types())
    for game in BUILT_IN.values():
        types = {
            "State": game.types.visible_state,
            "Legal": game.types.legal,
            "Action": game.types.action,
            "Event": game.types.event | GameOver,
        }
        yield game.folder / "static" / game.folder.name / "wire.d.ts", _declarations(types)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="change nothing, and fail if a file is out of date"
    )
    check = parser.parse_args().check
    for path, text in files():
        if not check:
            path.write_text(text, "utf-8")
        elif not path.exists() or path.read_text("utf-8") != text:
            sys.exit(f"{path.relative_to(ROOT)} is out of date. Run: python -m tools.wire_types")


if __name__ == "__main__":
    main()
