from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("hosted", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="call",
            name="at",
            field=models.DateTimeField(db_index=True, verbose_name="time"),
        ),
    ]
