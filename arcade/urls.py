"""Every address of the site."""

from importlib.util import find_spec

from django.contrib import admin
from django.urls import include, path

from arcade.operations import views as operations

urlpatterns = [
    path("", include("arcade.api.urls")),
    path("healthz", operations.health),
    path("metrics", operations.metrics),
    path("admin/", admin.site.urls),
    *(
        path("", include(name))
        for name in ("arcade.web.urls", "arcade.web.match_urls", "arcade.web.account_urls")
        if find_spec(name)
    ),
]
