"""Every address of the site."""

from importlib.util import find_spec

from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("arcade.api.urls")),
    path("admin/", admin.site.urls),
    *(
        path("", include(name))
        for name in ("arcade.web.urls", "arcade.web.match_urls", "arcade.web.account_urls")
        if find_spec(name)
    ),
]
