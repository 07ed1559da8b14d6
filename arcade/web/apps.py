from django.apps import AppConfig

from arcade.web import words


class WebConfig(AppConfig):
    name = "arcade.web"

    def ready(self) -> None:
        words.teach_django()
