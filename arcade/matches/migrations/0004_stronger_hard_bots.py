from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F

CHANGED_GAMES = ("connect-four", "reversi", "checkers")
NEWCOMERS_SIGMA = 25 / 3


def widen_ratings(apps: Apps, schema_editor: object) -> None:
    """Hard plays these games better than the bot that earned its ratings, so they are uncertain again.

    Each rating keeps its value. A floor is two sigmas below it, and one that is null stays null.
    """
    apps.get_model("matches", "Career").objects.filter(
        kind="house", player__name="house/hard", game__in=CHANGED_GAMES, sigma__isnull=False
    ).update(sigma=NEWCOMERS_SIGMA, floor=F("floor") - 2 * (NEWCOMERS_SIGMA - F("sigma")))


class Migration(migrations.Migration):
    dependencies = [("matches", "0003_qualifying_matches")]

    operations = [migrations.RunPython(widen_ratings, migrations.RunPython.noop)]
