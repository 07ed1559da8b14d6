"""Translations, straight from the `.po` files, for Django and for the browser."""

import gettext
import io
import json
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from django.templatetags.static import static
from django.utils.translation import get_language, trans_real

from games.contract import AnyGame
from games.phrases import LANGUAGES, Phrase, translate

SITE = Path(__file__).parent.parent
_GAMES = SITE.parent / "games"


def language() -> str:
    """The reader's language, as the catalogues name it."""
    return (get_language() or LANGUAGES[0]).partition("-")[0]


def in_words(game: AnyGame, phrase: Phrase) -> str:
    return translate(phrase, game.translations(language()))


@cache
def _catalog(folder: Path, language: str) -> Catalog:
    path = folder / "locale" / f"{language}.po"
    return read_po(io.BytesIO(path.read_bytes())) if path.exists() else Catalog(language)


def teach_django() -> None:
    """Put the site's catalogue ahead of Django's own, which saves compiling it with GNU gettext."""
    for other in LANGUAGES[1:]:
        compiled = io.BytesIO()
        write_mo(compiled, _catalog(SITE, other))
        trans_real.translation(other).merge(gettext.GNUTranslations(io.BytesIO(compiled.getvalue())))


def _forms(catalog: Catalog) -> dict[str, list[str]]:
    found = {}
    for message in catalog:
        text = message.id if isinstance(message.id, str) else message.id[0]
        forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
        if text and forms and all(forms) and not message.fuzzy:
            found[text] = forms
    return found


@cache
def module(language: str, game: AnyGame) -> str:
    """The script that translates a game's table. Sentences that no script holds are left out."""
    folders = [*SITE.glob("*/static"), _GAMES / "static", game.folder / "static"]
    scripts = "".join(path.read_text("utf-8") for folder in folders for path in folder.rglob("*.js"))
    site = _catalog(SITE, language)
    forms = {text: forms for text, forms in _forms(site).items() if text in scripts}
    own = _forms(_catalog(_GAMES, language)) | _forms(_catalog(game.folder, language))
    # A board may look up a single word that it gets from the view, such as a territory's name.
    forms |= {text: forms for text, forms in own.items() if text in scripts or " " not in text}
    return (
        f'import {{ setWords }} from "{static("arcade/kit/words.js")}";\n'
        f"const forms = {json.dumps(forms, ensure_ascii=False, separators=(',', ':'))};\n"
        f"setWords(forms, (n) => Number({site.plural_expr}));\n"
    )
