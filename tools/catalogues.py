"""Bring translation catalogues up to date: `python -m tools.catalogues games/reversi`, or `arcade`."""

import io
import re
import sys
from ast import literal_eval
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

from games.phrases import LANGUAGES

SITE = Path(__file__).parent.parent / "arcade"
_ALSO_OF_THE_SITE = [SITE.parent / "accounts", SITE.parent / "templates"]
_KEYWORDS = DEFAULT_KEYWORDS | {
    "phrase": None,
    "say": None,
    "plural_phrase": (1, 2),
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}
_STRING = r""" "(?:[^"\\]|\\.)*" | '(?:[^'\\]|\\.)*' """
_SCRIPT_CALL = re.compile(
    rf"(?<![\w$]) (?<!\w\.) (?P<name>tn?) \( \s* (?P<one>{_STRING}) (?: \s*,\s* (?P<many>{_STRING}) )?",
    re.VERBOSE,
)


def sources(folder: Path) -> Iterator[Path]:
    """The files that a folder's catalogue covers: those not in a subfolder with a catalogue of its own."""
    for path in sorted(folder.iterdir()):
        if path.is_file() and path.suffix in (".py", ".js", ".html"):
            yield path
        elif path.is_dir() and path.name != "vendor" and not (path / "game.py").exists():
            yield from sources(path)


def _in_script(text: str) -> Iterator[str | tuple[str, str]]:
    """The messages in JavaScript. Babel's own reader is not used, as it misses calls inside template
    strings.
    """
    for call in _SCRIPT_CALL.finditer(text):
        one, many = call["one"], call["many"]
        yield (literal_eval(one), literal_eval(many)) if call["name"] == "tn" else literal_eval(one)


def _as_python(path: Path) -> str:
    text = path.read_text("utf-8")
    if path.suffix != ".html":
        return text
    # Django turns a template into calls of gettext amid filler, indented as no Python could be.
    return "\n".join(line.strip() for line in templatize(text).splitlines())


def marked(folder: Path) -> Catalog:
    """Every message that the folder's sources mark for translation."""
    folders = [folder, *_ALSO_OF_THE_SITE] if folder.resolve() == SITE.resolve() else [folder]
    found = Catalog()
    for path in (path for folder in folders for path in sources(folder)):
        if path.suffix == ".js":
            for message in _in_script(path.read_text("utf-8")):
                found.add(message)
        else:
            source = io.BytesIO(_as_python(path).encode())
            for _, text, _, context in extract("python", source, _KEYWORDS):
                found.add(text, context=context)
    return found


def update(folder: Path, language: str) -> None:
    """Add new messages to the folder's catalogue, and drop those that are no longer used."""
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
