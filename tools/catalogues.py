"""Bring translation catalogues up to date: `python -m tools.catalogues games/reversi`."""

import re
import sys
from ast import literal_eval
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from games.phrases import LANGUAGES

_KEYWORDS = {"say": None, "say_n": (1, 2)}
_STRING = r""" "(?:[^"\\]|\\.)*" | '(?:[^'\\]|\\.)*' """
_SCRIPT_CALL = re.compile(
    rf"(?<![\w$]) (?<!\w\.) (?P<name>tn?) \( \s* (?P<one>{_STRING}) (?: \s*,\s* (?P<many>{_STRING}) )?",
    re.VERBOSE,
)


def sources(folder: Path) -> Iterator[Path]:
    """The files that a folder's catalogue covers: those not in a subfolder with a catalogue of its own."""
    for path in sorted(folder.iterdir()):
        if path.is_file() and path.suffix in (".py", ".js"):
            yield path
        elif path.is_dir() and path.name != "vendor" and not (path / "game.py").exists():
            yield from sources(path)


def _in_script(text: str) -> Iterator[str | tuple[str, str]]:
    """Babel's own reader misses calls that are nested in template strings."""
    for call in _SCRIPT_CALL.finditer(text):
        one, many = call["one"], call["many"]
        yield (literal_eval(one), literal_eval(many)) if call["name"] == "tn" else literal_eval(one)


def marked(folder: Path) -> Catalog:
    found = Catalog()
    for path in sources(folder):
        if path.suffix == ".js":
            messages = list(_in_script(path.read_text("utf-8")))
        else:
            messages = [message for _, message, _, _ in extract_from_file("python", path, _KEYWORDS)]  # type: ignore[arg-type,misc]
        for message in messages:
            found.add(message)
    return found


def update(folder: Path, language: str) -> None:
    path = folder / "locale" / f"{language}.po"
    path.parent.mkdir(exist_ok=True)
    catalog = (
        read_po(path.read_text("utf-8").splitlines()) if path.exists() else Catalog(language, fuzzy=False)
    )
    catalog.project = "Arcade"
    catalog.header_comment = "# Model-translated."
    catalog.update(marked(folder), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalog, width=110, no_location=True, ignore_obsolete=True)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        for language in LANGUAGES[1:]:
            update(Path(name), language)
