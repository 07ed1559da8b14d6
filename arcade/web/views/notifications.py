"""The notification settings, and the two links that a notification holds."""

from typing import cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User
from arcade.actions import notification_settings
from arcade.api import callers
from arcade.notifications import mail, push_keys, subscriptions
from arcade.notifications.models import Notice, PushDevice, Subscriber
from arcade.tables.refusal import Refusal
from arcade.web.translations import language


def _change(request: HttpRequest, user: User) -> None:
    """Each button says which state it wants, so pressing it twice does no harm."""
    posted, site_url = request.POST, callers.site_url(request)
    this_device = request.session.get(subscriptions.SESSION_DEVICE, 0)
    match posted.get("turn"):
        case "push-on":
            subscription = (posted.get(name, "") for name in ("endpoint", "p256dh", "auth"))
            device = notification_settings.start_pushes(user, language(), site_url, *subscription)
            request.session[subscriptions.SESSION_DEVICE] = device
        case "push-off":
            notification_settings.stop_pushes(user, this_device)
        case "others-off":
            notification_settings.stop_pushes_elsewhere(user, this_device)
        case "mail-on":
            notification_settings.start_mail(user, language(), site_url)
        case "mail-off":
            notification_settings.stop_mail(user.pk)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def settings_page(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if request.method == "POST":
        try:
            _change(request, user)
        except Refusal as refusal:
            messages.error(request, refusal.message_in(language()))
        return redirect("notifications")
    devices = set(PushDevice.objects.filter(subscriber=user.pk).values_list("pk", flat=True))
    this_device = request.session.get(subscriptions.SESSION_DEVICE)
    context = {
        "push_key": push_keys.public_key(),
        "pushes_here": this_device in devices,
        "other_devices": len(devices - {this_device}),
        "has_mail": settings.ARCADE_MAIL,
        "address": mail.confirmed_address(user.pk),
        "wants_mail": Subscriber.objects.filter(user=user, wants_mail=True).exists(),
    }
    return render(request, "account/notifications.html", context)


@require_safe
@never_cache
@login_required
def open_notice(request: HttpRequest, notice_id: int) -> HttpResponse:
    """Go to what the notice is about. An old notice has been deleted, and leads to the home page."""
    notice = Notice.objects.filter(pk=notice_id, subscriber=cast(User, request.user).pk).first()
    if notice and "seat" in notice.event.data:
        return redirect("room", notice.event.data["code"])
    return redirect("home")


@csrf_exempt  # A mail program posts here by itself (RFC 8058). The signed token is the proof.
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def stop_mail(request: HttpRequest, token: str) -> HttpResponse:
    """A GET only asks, because virus scanners open every link in a letter."""
    account = mail.account_to_stop(token)
    if account is None:
        raise Http404
    if request.method == "POST":
        notification_settings.stop_mail(account)
    return render(request, "account/stop_mail.html", {"stopped": request.method == "POST"})
