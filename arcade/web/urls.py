"""The pages' addresses."""

from django.templatetags.static import static
from django.urls import path, re_path
from django.views.generic import RedirectView

from arcade.web.views import create, home, preferences, reading, room

urlpatterns = [
    path("", home.home, name="home"),
    path("join", home.join, name="join"),
    path("new/<slug:name>", create.create, name="create"),
    re_path(r"^r/(?P<code>[^/]+)/?$", room.room, name="room"),
    path("r/<str:code>/qr.svg", room.qr, name="qr"),
    path("rules", reading.rules_index, name="rules-index"),
    path("rules/<slug:name>", reading.rules, name="rules"),
    path("games/<slug:name>/board.svg", reading.picture, name="picture"),
    path("words/<slug:language>/<slug:name>.js", reading.words_module, name="words"),
    path("credits", reading.credits_page, name="credits"),
    path("preferences", preferences.preferences, name="preferences"),
    path("favicon.ico", RedirectView.as_view(url=static("arcade/logo.svg"))),
]
