from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("hosted", "0003_remember_top_ups")]

    operations = [
        migrations.AlterModelTable(name="purse", table="hosted_purse"),
        migrations.RenameModel(old_name="Purse", new_name="TotalSpend"),
    ]
