"""The addresses that an operator's tools call, and the page for a failure."""

import sys

from django.conf import settings
from django.core.cache import cache
from django.db import Error, InterfaceError, OperationalError, connection
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest
from redis import RedisError

from arcade.api import replies
from arcade.background.metrics import BackgroundCollector
from arcade.operations.metrics import SiteCollector
from arcade.tables.refusal import unavailable

_site = CollectorRegistry()
_site.register(SiteCollector())
_site.register(BackgroundCollector())


def _as_outage(response: HttpResponse) -> HttpResponse:
    refusal = unavailable()
    response.status_code, response["Retry-After"] = refusal.status, str(refusal.retry_after)
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls it while it handles the exception, whether of a view, a template or a middleware."""
    outage = isinstance(sys.exception(), OperationalError | InterfaceError | RedisError)
    page = HttpResponse(render_to_string("500.html", {"outage": outage}), status=500)
    return _as_outage(page) if outage else page


def health(request: HttpRequest) -> HttpResponse:
    failing = []
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM tables_room LIMIT 1")
    except Error:
        failing.append("database")
    try:
        cache.get("health")
    except RedisError:
        failing.append("redis")
    if not settings.STATIC_ROOT.is_dir():
        failing.append("data folder")
    response = replies.as_json({"ok": not failing, "failing": failing})
    return _as_outage(response) if failing else response


def metrics(request: HttpRequest) -> HttpResponse:
    token, sent = settings.ARCADE_METRICS_TOKEN, request.headers.get("Authorization", "")
    if not (token and constant_time_compare(sent, f"Bearer {token}")) and not request.user.is_superuser:
        raise Http404
    return replies.reply(generate_latest(REGISTRY) + generate_latest(_site), CONTENT_TYPE_LATEST)
