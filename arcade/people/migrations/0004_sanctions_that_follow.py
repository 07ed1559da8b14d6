from datetime import timedelta
from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def link_address_blocks(apps: Any, schema_editor: Any) -> None:
    """An address block came with a mute or a ban if one form made both: moments apart, for one reason."""
    sanctions = apps.get_model("people", "Sanction").objects
    for block in sanctions.filter(kind="block"):
        moments_before = (block.created_at - timedelta(seconds=10), block.created_at)
        together = sanctions.filter(created_at__range=moments_before, reason=block.reason)
        block.came_with = together.exclude(kind="block").order_by("created_at").last()
        block.save()


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_former_names_and_recovery_codes"),
        ("people", "0003_player_block"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="NameLock",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="name_lock",
                        serialize=False,
                        to="accounts.player",
                    ),
                ),
                ("until", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="report",
            name="closed_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="outcome",
            field=models.TextField(
                blank=True, help_text="What was done about it. It quotes no name or line."
            ),
        ),
        migrations.AddField(
            model_name="sanction",
            name="came_with",
            field=models.ForeignKey(
                help_text="The sanction that this address block, or this copy for a browser, is lifted with.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="followers",
                to="people.sanction",
            ),
        ),
        migrations.AddField(
            model_name="sanction",
            name="reason_is_shown",
            field=models.BooleanField(default=False, help_text="Otherwise it is a note for the staff."),
        ),
        migrations.AlterField(
            model_name="auditentry",
            name="room",
            field=models.CharField(blank=True, db_index=True, max_length=6),
        ),
        migrations.CreateModel(
            name="BarredName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(db_index=True, max_length=64)),
                (
                    "sanction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="barred_names",
                        to="people.sanction",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ReportReceipt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("told", models.BooleanField(default=False)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="accounts.player"
                    ),
                ),
                (
                    "report",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="receipts",
                        to="people.report",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("report", "player"), name="one_receipt_a_reporter")
                ],
            },
        ),
        migrations.RunPython(link_address_blocks, migrations.RunPython.noop),
    ]
