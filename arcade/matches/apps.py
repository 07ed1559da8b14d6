from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "arcade.matches"

    def ready(self) -> None:
        from arcade.matches import tasks
        from arcade.tables.signals import committed

        committed.connect(tasks.dispatch)
