from typing import Any

from django.contrib.auth.management.commands import changepassword

from accounts import identity


class Command(changepassword.Command):
    help = "Sets an account's password. The name can be in any letter case."

    def handle(self, *args: Any, **options: Any) -> Any:
        if user := identity.account_named(options["username"] or ""):
            options["username"] = user.username
        return super().handle(*args, **options)
