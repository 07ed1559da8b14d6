"""Copy the cards, characters and roles to where others read them: `python -m games.bang.library`.

It writes the board's `reference.js` and `portraits.svg`, and the tables in the rules pages.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from games.bang.cards import DECK, KINDS
from games.bang.characters import CHARACTERS
from games.bang.effects import REFUSALS
from games.bang.faces import SUITS, corner, kind_of
from games.bang.portraits import portrait
from games.bang.roles import CLAIMS, MODES, ROLES
from games.bang.traits import RANGES, UPGRADES
from games.phrases import LANGUAGES, Phrase, catalogue, template
from games.svg import tag

FOLDER = Path(__file__).parent
_NOTICE = "Written by `python -m games.bang.library`. Edit the Python source instead."


def _javascript(value: object, indent: str = "") -> str:
    if isinstance(value, Phrase):
        arguments = [value.text, value.args] if value.args else [value.text]
        return f"t({json.dumps(arguments, ensure_ascii=False)[1:-1]})"
    if isinstance(value, Mapping):
        inner = indent + "  "
        rows = (f'{inner}"{key}": {_javascript(item, inner)},\n' for key, item in value.items() if item)
        return f"{{\n{''.join(rows)}{indent}}}"
    return json.dumps(value)


def _copies(kind: str) -> list[str]:
    return [card for card in DECK if kind_of(card) == kind]


def _reference() -> str:
    cards = {
        key: {field: getattr(kind, field) for field in ("name", "text", "tip", "icon", "colour")}
        | {"oldText": kind.old_classic, "range": RANGES.get(key), "copies": len(_copies(key))}
        for key, kind in KINDS.items()
    }
    characters = {
        key: {
            "name": character.name,
            "text": character.ability,
            "tip": character.tip,
            "hearts": character.hearts,
        }
        | {"oldText": character.old_classic and character.old_classic[1]}
        for key, character in CHARACTERS.items()
    }
    tables = {
        ("CARDS", "CardKind"): cards,
        ("CHARACTERS", "Character"): characters,
        ("ROLES", "Entry"): {k: {"name": r.name, "text": r.goal, "icon": r.icon} for k, r in ROLES.items()},
        ("UPGRADES", "Entry"): {
            k: {"name": u.name, "text": u.text, "icon": u.icon} for k, u in UPGRADES.items()
        },
        ("CLAIMS", "Words"): {role: ROLES[role].name for role in CLAIMS},
        ("MODES", "Words"): MODES,
        ("REFUSALS", "Words"): REFUSALS,
    }
    exports = (
        f'/** @type {{Record<string, import("./types.js").{shape}>}} */\n// prettier-ignore\n'
        f"export const {name} = {_javascript(table)};\n"
        for (name, shape), table in tables.items()
    )
    return "\n".join([f"// {_NOTICE}\n", 'import { t } from "arcade/kit";\n', *exports])


def _portraits() -> str:
    symbols = (tag("symbol", portrait(key), id=key, viewBox="0 0 100 100") for key in CHARACTERS)
    return "\n".join(
        ['<svg xmlns="http://www.w3.org/2000/svg">', f"<!-- {_NOTICE} -->", *symbols, "</svg>\n"]
    )


def _faces(kind: str) -> str:
    """`2♠, Q K A♥`"""
    by_suit = ([corner(card)[:-1] for card in _copies(kind) if card[-1] == suit] for suit in SUITS)
    return ", ".join(
        " ".join(ranks) + sign for ranks, sign in zip(by_suit, SUITS.values(), strict=True) if ranks
    )


def _with_rows(page: str, number: int, rows: Iterable[Iterable[str]]) -> str:
    """Replace the body of one of the page's four-column tables."""
    table = list(re.finditer(r"^\| --- \| ---: \| --- \| --- \|\n((?:\|.*\n)*)", page, re.MULTILINE))[number]
    return page[: table.start(1)] + "".join(f"| {' | '.join(row)} |\n" for row in rows) + page[table.end(1) :]


def _rules_page(path: Path, language: str) -> str:
    def words(phrase: Phrase) -> str:
        return template(phrase, catalogue(language, FOLDER))

    cards = ((words(k.name), str(len(_copies(key))), words(k.text), _faces(key)) for key, k in KINDS.items())
    characters = ((words(c.name), str(c.hearts), words(c.ability), words(c.tip)) for c in CHARACTERS.values())
    return _with_rows(_with_rows(path.read_text("utf-8"), 0, cards), 1, characters)


def files() -> Iterator[tuple[Path, str]]:
    yield FOLDER / "static/bang/reference.js", _reference()
    yield FOLDER / "static/bang/portraits.svg", _portraits()
    for language in LANGUAGES:
        path = FOLDER / ("rules.md" if language == "en" else f"rules.{language}.md")
        yield path, _rules_page(path, language)


if __name__ == "__main__":
    for path, content in files():
        path.write_text(content, "utf-8")
