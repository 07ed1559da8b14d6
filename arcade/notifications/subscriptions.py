"""Turning push and mail on and off, and what is stored about that."""

from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec
from django.db import transaction
from django.http import HttpRequest
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from accounts.models import User
from arcade.matchmaking.models import InboxEvent
from arcade.notifications import collecting, push, push_keys
from arcade.notifications.models import PushDevice, Subscriber
from arcade.tables.refusal import bad_request
from games.codec import Json
from games.phrases import phrase

SESSION_DEVICE = "push_device"
"""The session key that holds the id of this browser's `PushDevice`."""

_MAX_DEVICES = 10
_LONGEST_ENDPOINT = 2000
_AUTH_BYTES = 16


@transaction.atomic
def subscribe(user: User, language: str, site_url: str) -> Subscriber:
    """A new subscriber is not told what has already happened, but is reminded of the turns that are open."""
    subscriber, is_new = Subscriber.objects.update_or_create(
        user=user, defaults={"language": language, "site_url": site_url}
    )
    if is_new:
        collecting.collect(InboxEvent.objects.filter(player__owner=user), reminders_only=True)
    return subscriber


def set_mail(account: int, wanted: bool) -> None:
    Subscriber.objects.filter(pk=account).update(wants_mail=wanted)


def set_language(user: User, language: str) -> None:
    Subscriber.objects.filter(user=user).update(language=language)


def add_device(subscriber: Subscriber, endpoint: str, p256dh: str, auth: str) -> PushDevice:
    """Store a browser's subscription. Past the limit, the account's oldest one makes way."""
    if len(endpoint) > _LONGEST_ENDPOINT or not push.is_known_service(endpoint):
        raise bad_request(phrase("This browser uses a push service that the site does not know"))
    try:
        point, secret = urlsafe_base64_decode(p256dh), urlsafe_base64_decode(auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        point = secret = b""
    if len(secret) != _AUTH_BYTES or not point.startswith(b"\x04"):  # 4 marks an uncompressed point.
        raise bad_request(phrase("This browser sent a push subscription that cannot be used"))
    fields = {
        "subscriber": subscriber,
        "p256dh": urlsafe_base64_encode(point),
        "auth": urlsafe_base64_encode(secret),
        "site_key": push_keys.public_key(),
    }
    device, _is_new = PushDevice.objects.update_or_create(endpoint=endpoint, defaults=fields)
    surplus = subscriber.devices.exclude(pk=device.pk).order_by("-pk")[_MAX_DEVICES - 1 :]
    PushDevice.objects.filter(pk__in=[old.pk for old in surplus]).delete()
    return device


def on_sign_out(request: HttpRequest, user: User | None, **_: object) -> None:
    """The next person to use this browser must not hear about the account's games."""
    if user and (device := request.session.get(SESSION_DEVICE)):
        PushDevice.objects.filter(pk=device, subscriber=user.pk).delete()


def export(user: User) -> Json:
    """A device's address and keys are left out, because they would let a reader of the file write to it."""
    subscriber = Subscriber.objects.filter(user=user).first()
    return subscriber and {
        "language": subscriber.language,
        "mail": subscriber.wants_mail,
        "pushDevices": [
            {"service": urlsplit(device.endpoint).hostname, "since": device.created_at}
            for device in subscriber.devices.order_by("pk")
        ],
    }
