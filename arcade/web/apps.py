from django.apps import AppConfig

from arcade.web import translations


class WebConfig(AppConfig):
    name = "arcade.web"

    def ready(self) -> None:
        translations.teach_django()
