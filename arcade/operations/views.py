"""The addresses that an operator's tools call."""

from django.conf import settings
from django.core.cache import cache
from django.db import Error, connection
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest
from redis import RedisError

from arcade.api import replies
from arcade.operations.metrics import SiteCollector

_site = CollectorRegistry()
_site.register(SiteCollector())


def health(request: HttpRequest) -> HttpResponse:
    failing = []
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        failing.append("database")
    try:
        cache.get("health")
    except RedisError:
        failing.append("redis")
    return replies.as_json({"ok": not failing, "failing": failing}, 503 if failing else 200)


def metrics(request: HttpRequest) -> HttpResponse:
    token, sent = settings.ARCADE_METRICS_TOKEN, request.headers.get("Authorization", "")
    if not (token and constant_time_compare(sent, f"Bearer {token}")) and not request.user.is_superuser:
        raise Http404
    return replies.reply(generate_latest(REGISTRY) + generate_latest(_site), CONTENT_TYPE_LATEST)
