import django.db.models.deletion
from django.db import migrations, models


def _id() -> tuple[str, "models.BigAutoField[int, int]"]:
    field: models.BigAutoField[int, int] = models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )
    return "id", field


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0002_maps")]

    operations = [
        migrations.RenameModel("Pulse", "LastSeen"),
        migrations.AddField(
            "entry", "format", models.SmallIntegerField(default=1), preserve_default=False
        ),
        migrations.AddField("entry", "revisions", models.JSONField(default=dict)),
        migrations.CreateModel(
            name="OutboxItem",
            fields=[
                _id(),
                ("entry", models.IntegerField()),
                (
                    "campaign",
                    models.ForeignKey("campaigns.campaign", django.db.models.deletion.CASCADE),
                ),
            ],
        ),
        migrations.CreateModel(
            name="OutboxCursor",
            fields=[
                _id(),
                ("consumer", models.CharField(max_length=64)),
                ("entry", models.IntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        "campaigns.campaign", django.db.models.deletion.CASCADE, db_index=False
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "consumer"), name="one_cursor")
                ]
            },
        ),
        # A backup that was due stays due.
        migrations.RunSQL(
            "INSERT INTO campaigns_outboxitem (campaign_id, entry)"
            " SELECT campaign_id, MAX(number) FROM campaigns_entry"
            " WHERE campaign_id IN (SELECT id FROM campaigns_campaign WHERE backup_due)"
            " GROUP BY campaign_id"
        ),
        migrations.RemoveField("campaign", "backup_due"),
    ]
