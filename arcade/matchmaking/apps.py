from django.apps import AppConfig


class MatchmakingConfig(AppConfig):
    name = "arcade.matchmaking"

    def ready(self) -> None:
        from arcade.matchmaking import game_events
        from arcade.tables.signals import committed

        committed.connect(game_events.note_commits)
