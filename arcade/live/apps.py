from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out


class LiveConfig(AppConfig):
    name = "arcade.live"

    def ready(self) -> None:
        from arcade.live import relay
        from arcade.tables.signals import committed

        committed.connect(relay.announce)
        user_logged_out.connect(relay.announce_sign_out)
