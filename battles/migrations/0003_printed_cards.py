from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("battles", "0002_openers")]

    operations = [
        migrations.CreateModel(
            name="PrintedCard",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=40)),
                ("name", models.TextField()),
                ("kind", models.CharField(max_length=40)),
                ("cells", models.JSONField()),
            ],
        ),
    ]
