from django.apps import AppConfig


class HostedConfig(AppConfig):
    name = "arcade.hosted"
    verbose_name = "Models"

    def ready(self) -> None:
        from arcade.hosted import seat_offers, tasks
        from arcade.tables.signals import committed

        seat_offers.available()  # Reads the settings, so that a bad one stops the start.
        committed.connect(tasks.dispatch)
