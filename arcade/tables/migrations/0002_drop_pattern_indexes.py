"""Django gives each unique text column a second index on PostgreSQL, for LIKE. Every move would update both."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("tables", "0001_initial")]

    operations = [
        migrations.RunSQL(f"DROP INDEX IF EXISTS {name}", migrations.RunSQL.noop)
        for name in ("tables_room_code_65e27e62_like", "tables_room_match_id_5d90cf18_like")
    ]
