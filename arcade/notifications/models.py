"""Who wants to be told, and what they have yet to be told. Times are seconds of `wall_time`."""

from django.db import models

from accounts.models import User
from arcade.matchmaking.models import InboxEvent


class Subscriber(models.Model):
    """An account that has turned notifications on. Its rows are all deleted with the account."""

    user = models.OneToOneField(User, primary_key=True, on_delete=models.CASCADE, related_name="subscriber")
    language = models.CharField(max_length=8)
    site_url = models.TextField(help_text="Where they reached the site, for links if ARCADE_URL is not set.")
    wants_mail = models.BooleanField(default=False)
    mailed_at = models.FloatField(default=0)

    def __str__(self) -> str:
        return f"Subscriber {self.pk}"


class PushDevice(models.Model):
    """One browser's push subscription."""

    subscriber = models.ForeignKey(Subscriber, on_delete=models.CASCADE, related_name="devices")
    endpoint = models.TextField(unique=True)
    p256dh = models.CharField(max_length=128)
    auth = models.CharField(max_length=32)
    site_key = models.CharField(max_length=128, help_text="The public key that the browser subscribed with.")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Push device {self.pk}"


class Notice(models.Model):
    """An inbox event to tell someone about, or its reminder. The row stays, so that it is not sent twice."""

    subscriber = models.ForeignKey(Subscriber, on_delete=models.CASCADE, related_name="notices")
    event = models.ForeignKey(InboxEvent, on_delete=models.CASCADE, related_name="notices", db_index=False)
    is_reminder = models.BooleanField(default=False)
    push_at = models.FloatField(null=True, help_text="When to push it. Null once that is done or not wanted.")
    mail_at = models.FloatField(null=True, help_text="When to mail it. Null once that is done or not wanted.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "is_reminder"], name="one_notice_an_event")]
        indexes = [
            models.Index(
                fields=["push_at"], condition=models.Q(push_at__isnull=False), name="notice_to_push"
            ),
            models.Index(
                fields=["mail_at"], condition=models.Q(mail_at__isnull=False), name="notice_to_mail"
            ),
        ]

    def __str__(self) -> str:
        return f"Notice {self.pk}"
