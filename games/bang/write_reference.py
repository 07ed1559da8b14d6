"""Copy the cards, characters and roles to where others read them: `python -m games.bang.write_reference`.

It writes the board's `reference.js` and `portraits.svg`, and the lists in the rules pages.
"""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from games.bang.abilities import RANGES, UPGRADES
from games.bang.card_codes import SUITS, kind_of
from games.bang.cards import DECK, KINDS, Kind
from games.bang.characters import CHARACTERS
from games.bang.effects import REFUSALS
from games.bang.portraits import portrait
from games.bang.roles import CLAIMS, MODES, ROLES
from games.phrases import LANGUAGES, Phrase, catalogue, translate
from games.svg import tag

FOLDER = Path(__file__).parent
_NOTICE = "Written by `python -m games.bang.write_reference`. Edit the Python source instead."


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
        f"export const {name} = {_javascript(draft)};\n"
        for (name, shape), draft in tables.items()
    )
    return "\n".join([f"// {_NOTICE}\n", 'import { t } from "arcade/kit";\n', *exports])


def _portraits() -> str:
    symbols = (tag("symbol", portrait(key), id=key, viewBox="0 0 100 100") for key in CHARACTERS)
    return "\n".join(
        ['<svg xmlns="http://www.w3.org/2000/svg">', f"<!-- {_NOTICE} -->", *symbols, "</svg>\n"]
    )


def _faces(kind: Kind) -> str:
    """`2♠, Q-A♥`, in the order of the unshuffled deck."""
    return ", ".join(run[:-1].upper() + SUITS[run[-1]] for run in kind.copies.split())


def _rules_page(path: Path, language: str) -> str:
    """Rewrites the page's two lists of `- **Name** (...`: the cards, and then the characters."""

    def words(phrase: Phrase) -> str:
        return translate(phrase, catalogue(language, FOLDER))

    cards = (
        f"- **{words(kind.name)}** (×{len(_copies(key))}: {_faces(kind)}). {words(kind.text)}\n"
        for key, kind in KINDS.items()
    )
    characters = (f"- **{words(c.name)}** ({c.hearts} ♥). {words(c.ability)}\n" for c in CHARACTERS.values())
    lists = iter(("".join(cards), "".join(characters)))
    return re.sub(r"(?m)(^- \*\*[^*]+\*\* \(.*\n)+", lambda _: next(lists), path.read_text("utf-8"))


def files() -> Iterator[tuple[Path, str]]:
    yield FOLDER / "static/bang/reference.js", _reference()
    yield FOLDER / "static/bang/portraits.svg", _portraits()
    for language in LANGUAGES:
        path = FOLDER / ("rules.md" if language == "en" else f"rules.{language}.md")
        yield path, _rules_page(path, language)


if __name__ == "__main__":
    for path, content in files():
        path.write_text(content, "utf-8")
