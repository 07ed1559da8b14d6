"""What every page's template is given."""

from django.http import HttpRequest

from arcade.web.translations import language
from games.phrases import LANGUAGES

THEMES = ("light", "dark")
THEME_COOKIE = "theme"


def site(request: HttpRequest) -> dict[str, object]:
    theme = request.COOKIES.get(THEME_COOKIE)
    return {
        "theme": theme if theme in THEMES else None,
        "next_language": LANGUAGES[(LANGUAGES.index(language()) + 1) % len(LANGUAGES)],
        "section": request.path.split("/")[1],
    }
