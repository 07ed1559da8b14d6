"""The API's reference, which Swagger UI draws from /api/schema."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from arcade.api import schema


@require_safe
def api_reference(request: HttpRequest) -> HttpResponse:
    return render(request, "agents/reference.html", {"paths": schema.document()["paths"]})
