from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "arcade.live"

    def ready(self) -> None:
        from arcade.live import feeds, relay
        from arcade.tables.signals import committed, committing

        committing.connect(feeds.hub.expect)
        committed.connect(relay.announce)
