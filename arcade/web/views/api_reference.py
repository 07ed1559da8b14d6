"""The page for people who write agents. Swagger UI draws its reference from /api/schema."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from arcade.api import callers, schema


@require_safe
def api_reference(request: HttpRequest) -> HttpResponse:
    context = {"paths": schema.document()["paths"], "site_url": callers.site_url(request)}
    return render(request, "agents/reference.html", context)
