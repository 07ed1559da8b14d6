"""Sends notices by Web Push."""

import logging
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import orjson
from django.conf import settings
from django.utils import translation

from arcade.notifications import due_notices, push_keys, wording
from arcade.notifications.models import PushDevice

_SENDERS = 8
_TIMEOUT = 5
_KEPT_SECONDS = 24 * 3600
"""How long a push service keeps a message for a device that is switched off."""
_LINES = 4

_log = logging.getLogger(__name__)


def is_known_service(endpoint: str) -> bool:
    """A browser supplies the address, so anything else could aim the server at its own network."""
    origins = "|".join(settings.ARCADE_PUSH_SERVICES)
    return bool(re.fullmatch(rf"(?:{origins})/[\w\-.~:/?=&%+]+", endpoint, re.ASCII))


def send_due() -> None:
    """Send each absent subscriber one push on each of their devices, for all that is due."""
    due = due_notices.due("push_at")
    due_notices.drop("push_at", due.filter(subscriber__devices=None))
    with ThreadPoolExecutor(_SENDERS, "push") as senders:
        sending = {}
        for subscriber in due_notices.absent_subscribers("push_at", due):
            if notices := due_notices.take("push_at", due.filter(subscriber=subscriber)):
                with translation.override(subscriber.language):
                    payload = _payload(wording.messages(notices))
                contact = f"mailto:arcade@{urlsplit(wording.site_url(subscriber)).hostname}"
                for device in subscriber.devices.all():
                    sending[device.pk] = senders.submit(_send, device, payload, contact)
    if gone := [device for device, still_subscribed in sending.items() if not still_subscribed.result()]:
        PushDevice.objects.filter(pk__in=gone).delete()


def _payload(messages: list[wording.Message]) -> str:
    newest = messages[0]
    body = newest.detail if len(messages) == 1 else "\n".join(one.headline for one in messages[:_LINES])
    path = newest.path if len(messages) == 1 else "/"
    return orjson.dumps({"title": wording.headline_of_all(messages), "body": body, "path": path}).decode()


def _send(device: PushDevice, payload: str, contact: str) -> bool:
    """Returns whether the device is still subscribed. A failed push may have arrived, so it is final."""
    # These load aiohttp, which a process that never sends a push has no use for.
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    key = push_keys.private_key_of(device.site_key)
    if key is None or not is_known_service(device.endpoint):
        return False
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            webpush(
                {"endpoint": device.endpoint, "keys": {"p256dh": device.p256dh, "auth": device.auth}},
                payload,
                vapid_private_key=Vapid(
                    key, {"no-strict": True}
                ),  # The strict check refuses a host with no dot.
                vapid_claims={"sub": contact},
                ttl=_KEPT_SECONDS,
                timeout=_TIMEOUT,
                requests_session=session,
            )
    except (WebPushException, requests.RequestException) as error:
        status = getattr(error.response, "status_code", None)
        if status in (404, 410):
            return False
        # The error's text is left out, because it holds the device's private address.
        _log.warning(
            "A push to %s failed: %s", urlsplit(device.endpoint).hostname, status or type(error).__name__
        )
    return True
