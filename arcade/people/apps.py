from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import post_migrate


class PeopleConfig(AppConfig):
    name = "arcade.people"
    verbose_name = "Moderation"

    def ready(self) -> None:
        # Importing `sanction_expiry` registers its periodic job.
        from arcade.people import guest_adoption, sanction_expiry, sanctioned_browsers, staff  # noqa: F401

        user_logged_in.connect(guest_adoption.adopt)
        user_logged_out.connect(sanctioned_browsers.on_sign_out)
        post_migrate.connect(staff.ensure_group, sender=self)
