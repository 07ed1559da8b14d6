from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out


class NotificationsConfig(AppConfig):
    name = "arcade.notifications"

    def ready(self) -> None:
        from arcade.notifications import jobs, subscriptions  # noqa: F401 (importing schedules the jobs)

        user_logged_out.connect(subscriptions.on_sign_out)
