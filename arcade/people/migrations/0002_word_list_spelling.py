"""Brings a word list that 0.1.0 stored to today's meaning, and says in the audit trail what that changed."""

import re

from django.db import migrations, models
from django.utils import timezone

# 0.1.0 dropped punctuation as it saved: "a$$" became "a", "f***" became "f*", and a CSV left its "1".
LEFTOVER = re.compile(r"\*?[a-zа-я0-9]\*?")


def upgrade(apps, schema_editor):
    database = schema_editor.connection.alias
    for rules in apps.get_model("people", "SiteRules").objects.using(database):
        entries = rules.words.splitlines()
        dropped = [entry for entry in entries if LEFTOVER.fullmatch(entry)]
        starred = [entry for entry in entries if "*" in entry[1:-1]]
        notes = {
            "Removed, as they refused ordinary talk": dropped,
            "A star inside these is no longer a wildcard": starred,
        }
        if dropped or starred:
            rules.words = "\n".join(entry for entry in entries if entry not in dropped)
            rules.save()
            apps.get_model("people", "AuditEntry").objects.using(database).create(
                at=timezone.now(),
                action="Upgraded the word list",
                reason=" ".join(f"{note}: {', '.join(found)}." for note, found in notes.items() if found),
            )


class Migration(migrations.Migration):
    dependencies = [("people", "0001_initial")]

    operations = [
        migrations.RunPython(upgrade, migrations.RunPython.noop),
        migrations.AlterField("siterules", "words", models.TextField(blank=True, verbose_name="word list")),
    ]
