from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F

NEWCOMERS_SIGMA = 25 / 3


def widen_rating(apps: Apps, schema_editor: object) -> None:
    """Hard plays Hex Island better than the bot that earned its rating, so the rating is uncertain again.

    The rating keeps its value. A floor is two sigmas below it, and one that is null stays null.
    """
    apps.get_model("matches", "Career").objects.filter(
        kind="house", player__name="house/hard", game="catan", sigma__isnull=False
    ).update(sigma=NEWCOMERS_SIGMA, floor=F("floor") - 2 * (NEWCOMERS_SIGMA - F("sigma")))


class Migration(migrations.Migration):
    dependencies = [("matches", "0009_unrated_by_deletion")]

    operations = [migrations.RunPython(widen_rating, migrations.RunPython.noop)]
