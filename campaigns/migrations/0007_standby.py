from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0006_journal_indexes"),
    ]

    operations = [
        migrations.CreateModel(
            name="StandbyPart",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(db_index=True, max_length=10)),
                ("text", models.TextField()),
            ],
        ),
    ]
