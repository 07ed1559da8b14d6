"""Django's admin, with the moderation queue first."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.apps import AdminConfig
from django.http import HttpRequest

_ORDER = ["Report", "Talk", "Member", "OpenTable", "Sanction", "AuditEntry", "SiteRules"]


class StaffSite(admin.AdminSite):
    site_header = site_title = "Arcade staff"
    index_title = "Staff"
    index_template = "staff/index.html"

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        apps = sorted(super().get_app_list(request, app_label), key=lambda app: app["app_label"] != "people")
        if apps and apps[0]["app_label"] == "people":
            apps[0]["models"].sort(key=lambda model: _ORDER.index(model["object_name"]))
        return apps

    def index(self, request: HttpRequest, extra_context: Any = None) -> Any:
        from arcade.people import reports, staff

        queue = reports.queue() if staff.moderates(request) else None
        return super().index(request, {"queue": queue and queue[:10], "moderates": queue is not None})


class StaffConfig(AdminConfig):
    default_site = "arcade.people.admin_site.StaffSite"
