"""The pages' addresses."""

from django.templatetags.static import static
from django.urls import include, path, re_path
from django.views.generic import RedirectView

from arcade.web.views import (
    api_reference,
    create,
    developers,
    home,
    installing,
    next_game,
    preferences,
    room,
    room_settings,
    rules_and_credits,
)

urlpatterns = [
    path("", home.home, name="home"),
    path("", include("arcade.web.finding.urls")),
    path("", include("arcade.web.tournaments.urls")),
    path("join", home.join, name="join"),
    path("next", next_game.next_game, name="next-game"),
    path("new/<slug:name>", create.create, name="create"),
    re_path(r"^r/(?P<code>[^/]+)/?$", room.room, name="room"),
    path("r/<str:code>/qr.svg", room.qr, name="qr"),
    path("r/<str:code>/settings", room_settings.room_settings, name="room-settings"),
    path("rules", rules_and_credits.rules_index, name="rules-index"),
    path("rules/<slug:name>", rules_and_credits.rules, name="rules"),
    path("games/<slug:name>/board.svg", rules_and_credits.picture, name="picture"),
    path("words/<slug:language>/<slug:name>.js", rules_and_credits.words_module, name="words"),
    path("developers", developers.developers, name="developers"),
    path("api/docs", api_reference.api_reference, name="api-reference"),
    path("credits", rules_and_credits.credits_page, name="credits"),
    path("preferences", preferences.preferences, name="preferences"),
    path("manifest.webmanifest", installing.manifest),
    path("service-worker.js", installing.service_worker),
    path("favicon.ico", RedirectView.as_view(url=static("arcade/logo.svg"))),
]
