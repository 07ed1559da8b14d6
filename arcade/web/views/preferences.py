"""The language and theme switches."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from arcade.notifications import subscriptions
from arcade.web.context_processors import THEME_COOKIE, THEMES
from games.phrases import LANGUAGES


@require_POST
def preferences(request: HttpRequest) -> HttpResponse:
    """Django's view sets the language if one was posted, and goes back to `next` if that is safe."""
    response = set_language(request)
    if request.user.is_authenticated and (language := request.POST.get("language")) in LANGUAGES:
        subscriptions.set_language(request.user, str(language))
    if (theme := request.POST.get("theme")) in THEMES:
        response.set_cookie(THEME_COOKIE, str(theme), settings.LANGUAGE_COOKIE_AGE, samesite="Lax")
    return response
