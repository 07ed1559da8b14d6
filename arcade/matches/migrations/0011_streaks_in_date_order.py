from django.apps.registry import Apps
from django.db import migrations


def recount_streaks(apps: Apps, schema_editor: object) -> None:
    """Signing in used to count a guest's matches as the account's latest, whenever they were played."""
    heirs = apps.get_model("accounts", "Player").objects.exclude(successor=None).values("successor")
    placings = apps.get_model("matches", "Placing").objects.filter(repeat=False).exclude(outcome="none")
    for career in apps.get_model("matches", "Career").objects.filter(player__in=heirs):
        own = placings.filter(player=career.player_id).order_by("finished", "match")
        career.streak = career.best_streak = 0
        for placing in own.filter(game=career.game) if career.game else own:
            if placing.outcome == "win":
                unaided = not placing.coached and not placing.sheet["standInMoves"]
                career.streak = max(career.streak, 0) + unaided
            else:
                career.streak = min(career.streak, 0) - 1 if placing.outcome == "loss" else 0
            career.best_streak = max(career.best_streak, career.streak)
        career.save(update_fields=["streak", "best_streak"])


class Migration(migrations.Migration):
    dependencies = [("matches", "0010_stronger_hex_island_bot")]

    operations = [migrations.RunPython(recount_streaks, migrations.RunPython.noop)]
