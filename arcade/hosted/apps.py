from django.apps import AppConfig


class HostedConfig(AppConfig):
    name = "arcade.hosted"

    def ready(self) -> None:
        from arcade.hosted import tasks
        from arcade.tables.signals import committed

        committed.connect(tasks.dispatch)
