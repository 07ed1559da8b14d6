from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matches", "0007_reviews_and_retries")]

    operations = [
        migrations.AlterModelTable(name="frozenreel", table="matches_frozenreel"),
        migrations.RenameModel(old_name="FrozenReel", new_name="FrozenReplayPart"),
        migrations.AlterField(
            model_name="career", name="tally", field=models.JSONField(help_text="A `running_totals.Tally`.")
        ),
    ]
