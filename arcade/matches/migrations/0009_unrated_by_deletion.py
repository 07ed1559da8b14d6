from django.apps.registry import Apps
from django.db import migrations


def name_deletions(apps: Apps, schema_editor: object) -> None:
    """A match whose player deleted their account during play was stored as if a guest had played it.

    Only its room knows who sat there, so a match whose room has been purged stays as it is.
    """
    rooms = apps.get_model("tables", "Room").objects.exclude(seats__player__kind="guest")
    with_deleted = rooms.filter(seats__player__kind__in=["person", "agent"], seats__player__handle=None)
    matches = apps.get_model("matches", "Match").objects
    matches.filter(unrated="guest", pk__in=with_deleted.values("match_id")).update(unrated="deleted")


class Migration(migrations.Migration):
    dependencies = [("matches", "0008_rename_frozen_replay_part"), ("tables", "0004_games_over_days")]

    operations = [migrations.RunPython(name_deletions, migrations.RunPython.noop)]
