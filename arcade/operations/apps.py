from django.apps import AppConfig


class OperationsConfig(AppConfig):
    name = "arcade.operations"

    def ready(self) -> None:
        from arcade.operations import metrics, retention  # noqa: F401  Importing retention registers its job.
        from arcade.tables.signals import committed

        committed.connect(metrics.count)
