"""Turning an account's pushes and mail on and off. Each is safe to repeat."""

from django.db import transaction

from accounts.models import User
from arcade.notifications import mail, subscriptions
from arcade.notifications.models import PushDevice
from arcade.tables.refusal import bad_request
from games.phrases import phrase


@transaction.atomic
def start_pushes(user: User, language: str, site_url: str, endpoint: str, p256dh: str, auth: str) -> int:
    """Store a browser's subscription, and return the id of its `PushDevice`."""
    subscriber = subscriptions.subscribe(user, language, site_url)
    return subscriptions.add_device(subscriber, endpoint, p256dh, auth).pk


def stop_pushes(user: User, device_id: int) -> None:
    PushDevice.objects.filter(subscriber=user.pk, pk=device_id).delete()


def stop_pushes_elsewhere(user: User, kept_device_id: int) -> None:
    PushDevice.objects.filter(subscriber=user.pk).exclude(pk=kept_device_id).delete()


@transaction.atomic
def start_mail(user: User, language: str, site_url: str) -> None:
    if not mail.confirmed_address(user.pk):
        raise bad_request(phrase("Confirm your mail address first"))
    subscriptions.subscribe(user, language, site_url)
    subscriptions.set_mail(user.pk, True)


def stop_mail(account_id: int) -> None:
    """It takes an id, because the link in a letter works without signing in."""
    subscriptions.set_mail(account_id, False)
