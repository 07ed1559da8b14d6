"""Who moderates, and the trail that they leave."""

from django.apps import AppConfig
from django.contrib.admin.models import LogEntry
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connection
from django.http import HttpRequest

from accounts.models import Player, User
from arcade.people.models import AuditEntry

GROUP = "Moderators"


def ensure_group(app_config: AppConfig, **_: object) -> None:
    if AuditEntry._meta.db_table in connection.introspection.table_names():
        create_permissions(app_config, verbosity=0)
        group, _made = Group.objects.get_or_create(name=GROUP)
        group.permissions.add(Permission.objects.get(content_type__app_label="people", codename="moderate"))


def moderates(request: HttpRequest) -> bool:
    return request.user.has_perm("people.moderate")


def note(actor: User, action: str, player: Player | None = None, room: str = "", reason: str = "") -> None:
    """An entry holds no name and no line, so that erasing a person or a line leaves it true."""
    AuditEntry.objects.create(actor=actor, action=action, player=player, room=room, reason=reason)


def rename_in_log(username: str, shown: str) -> None:
    """Django's own log of the admin pages keeps the name of each account that was edited there."""
    LogEntry.objects.filter(object_repr=username).update(object_repr=shown)
