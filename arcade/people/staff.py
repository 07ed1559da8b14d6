"""The moderators' group, and the audit trail of what staff do."""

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
    """Receives `post_migrate`, and creates the moderators' group if it is missing."""
    if AuditEntry._meta.db_table in connection.introspection.table_names():
        create_permissions(app_config, verbosity=0)
        group, _made = Group.objects.get_or_create(name=GROUP)
        group.permissions.add(Permission.objects.get(content_type__app_label="people", codename="moderate"))


def moderates(request: HttpRequest) -> bool:
    return request.user.has_perm("people.moderate")


def add_audit_entry(
    actor: User, action: str, player: Player | None = None, room: str = "", reason: str = ""
) -> None:
    """Add an audit entry. It holds no name and no chat line, so it need not change when those are erased."""
    AuditEntry.objects.create(actor=actor, action=action, player=player, room=room, reason=reason)


def rename_in_log(username: str, shown: str) -> None:
    """Replace a name in Django's admin log, which keeps the name of each account that was edited."""
    LogEntry.objects.filter(object_repr=username).update(object_repr=shown)
