from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "arcade.live"

    def ready(self) -> None:
        from arcade.live import relay
        from arcade.tables.signals import committed

        committed.connect(relay.announce)
