"""The admins' page of accounts: who is staff, and a new password for someone with no mail."""

from typing import Any

from allauth.account import admin as allauth
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest

from accounts import identity
from accounts.models import User
from arcade.local_time import time_column
from arcade.people import staff

_TIMES: list[Any] = [time_column("date_joined", "Joined"), time_column("last_login", "Last signed in")]

# This page of allauth's would put mail addresses into Django's log, to outlast their accounts.
admin.site.unregister(allauth.EmailAddress)


@admin.register(User)
class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    """Accounts are made by signing up, renamed on the players' page, and deleted by their owners."""

    list_display = ["username", "is_staff", "is_superuser", *_TIMES]
    search_fields = ["username", "email"]
    readonly_fields = ["username", "email", *_TIMES]
    fieldsets = [
        (None, {"fields": ["username", "email", "password", *_TIMES]}),
        ("Rights", {"fields": ["is_superuser", "groups"], "description": "Either one opens these pages."}),
    ]

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_delete_permission = has_add_permission

    def save_model(self, request: Any, obj: User, form: Any, change: bool) -> None:
        obj.is_staff = obj.is_superuser or bool(form.cleaned_data["groups"])
        obj.save()

    def log_change(self, request: Any, obj: User, message: Any) -> Any:
        """Add an audit entry. Django calls this after the account's form and after its password form."""
        is_password = request.resolver_match.url_name == "auth_user_password_change"
        action = "Set an account's password" if is_password else "Changed an account's rights"
        staff.add_audit_entry(request.user, action, identity.person_of(obj))
        return super().log_change(request, obj, message)
