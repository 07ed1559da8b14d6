from django.apps import AppConfig


class OperationsConfig(AppConfig):
    name = "arcade.operations"

    def ready(self) -> None:
        # Importing `matchmaking_expiry`, `pairing`, `running` and `retention` registers their periodic jobs.
        from arcade.actions import matchmaking_expiry, pairing  # noqa: F401
        from arcade.actions.tournaments import running  # noqa: F401
        from arcade.operations import metrics, retention  # noqa: F401
        from arcade.tables.signals import committed

        committed.connect(metrics.count)
