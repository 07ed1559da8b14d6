from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "arcade.matches"

    def ready(self) -> None:
        from arcade.matches import review_queue, tasks  # noqa: F401  Importing them registers their jobs.
