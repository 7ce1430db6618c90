import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0004_clock_origin"),
    ]

    operations = [
        migrations.AddField(
            model_name="outboxitem",
            name="document",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="outboxitem",
            name="for_channels_only",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="outboxitem",
            name="map",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.CreateModel(
            name="ChannelQueue",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("channel", models.IntegerField()),
                ("entry", models.IntegerField()),
                ("messages", models.IntegerField(default=0)),
                ("failures", models.IntegerField(default=0)),
                ("due_at", models.DateTimeField(db_index=True, null=True)),
                ("leased_until", models.DateTimeField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "channel"), name="one_queue")
                ],
            },
        ),
    ]
