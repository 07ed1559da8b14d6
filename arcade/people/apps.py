from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_migrate


class PeopleConfig(AppConfig):
    name = "arcade.people"
    verbose_name = "Moderation"

    def ready(self) -> None:
        from arcade.people import guest_adoption, staff

        user_logged_in.connect(guest_adoption.adopt)
        post_migrate.connect(staff.ensure_group, sender=self)
