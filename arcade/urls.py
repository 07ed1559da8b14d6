"""Every address of the site."""

from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path, re_path

from arcade.api.endpoints import UnknownEndpoint
from arcade.operations import views as operations

handler500 = operations.server_error

urlpatterns = [
    path("", include("arcade.api.urls")),
    path("", include("arcade.web.urls")),
    path("", include("arcade.web.match_urls")),
    path("", include("arcade.web.account_urls")),
    path("healthz", operations.health),
    path("metrics", operations.metrics),
    # Staff sign in like everyone else, under the same limit on tries.
    path("admin/login/", secure_admin_login(admin.site.login)),
    path("admin/", admin.site.urls),
    re_path(r"^api(?:/|$)", UnknownEndpoint.as_view()),
]
