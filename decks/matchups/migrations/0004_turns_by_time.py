from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matchups", "0003_json_as_text")]

    operations = [
        migrations.RemoveField("pairing", "pace"),
        migrations.RemoveField("study", "served_at"),
        migrations.AddField("study", "seconds", models.FloatField(default=0)),
        migrations.AddField("study", "owner_seconds", models.FloatField(default=0)),
        migrations.AddField("chunk", "paused_by", models.CharField(blank=True, max_length=32)),
        migrations.AddField("worker", "build", models.CharField(blank=True, max_length=12)),
    ]
