from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models.functions import Coalesce


def count_rated_wins(apps: Apps, schema_editor: object) -> None:
    won = apps.get_model("matches", "Placing").objects.filter(
        player=models.OuterRef("player"),
        game=models.OuterRef("game"),
        rating_after__isnull=False,
        repeat=False,
        outcome="win",
    )
    count = won.values("player").annotate(count=models.Count("seat")).values("count")
    careers = apps.get_model("matches", "Career").objects.filter(rated__gt=0)
    careers.update(rated_wins=Coalesce(models.Subquery(count), 0))


class Migration(migrations.Migration):
    dependencies = [("matches", "0004_stronger_hard_bots")]

    operations = [
        migrations.AddField("career", "rated_wins", models.IntegerField(default=0)),
        migrations.AddField(
            "placing",
            "in_reclaim",
            models.BooleanField(default=False, help_text="It took part in a reclaim, and gained no rating."),
        ),
        migrations.RunPython(count_rated_wins, migrations.RunPython.noop),
    ]
