from django.db import migrations

from ravebuilder.database import JSONTextField


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0001_initial"),
        ("ravebuilder", "0001_postgresql_columns"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField("bundle", "advice", JSONTextField(default=dict)),
                migrations.AlterField("bundle", "columns", JSONTextField(default=list)),
                migrations.AlterField("bundle", "doubts", JSONTextField(default=list)),
                migrations.AlterField("event", "banned", JSONTextField(default=list)),
                migrations.AlterField("event", "corrections", JSONTextField(default=dict)),
                migrations.AlterField("event", "house_rules", JSONTextField(default=dict)),
                migrations.AlterField("event", "sets", JSONTextField(default=list)),
            ]
        )
    ]
