from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "arcade.matches"

    def ready(self) -> None:
        from arcade.matches import tasks  # noqa: F401  Importing it registers its periodic job.
