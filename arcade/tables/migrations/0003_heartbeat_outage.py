from datetime import datetime

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models import Max


def note_last_activity(apps: Apps, schema_editor: object) -> None:
    """The site was last known to be up at its newest step or room, so the upgrade counts as an outage."""
    open_rooms = apps.get_model("tables", "Room").objects.exclude(status="finished")
    created: datetime | None = open_rooms.aggregate(at=Max("created_at"))["at"]
    if created:
        steps = apps.get_model("tables", "Entry").objects.filter(room__in=open_rooms)
        at = max(created.timestamp(), steps.aggregate(at=Max("at"))["at"] or 0)
        for role in ("web", "worker"):
            apps.get_model("tables", "Heartbeat").objects.create(role=role, at=at)


class Migration(migrations.Migration):
    dependencies = [("tables", "0002_drop_pattern_indexes")]

    operations = [
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                ("role", models.CharField(max_length=8, primary_key=True, serialize=False)),
                ("at", models.FloatField()),
            ],
        ),
        migrations.CreateModel(
            name="Outage",
            fields=[
                ("start", models.FloatField(primary_key=True, serialize=False)),
                ("end", models.FloatField(db_index=True)),
            ],
        ),
        migrations.RunPython(note_last_activity, migrations.RunPython.noop),
    ]
