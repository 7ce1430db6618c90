from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="PracticeTable",
            fields=[
                ("id", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("document", models.TextField()),
                ("version", models.BigIntegerField(default=1)),
                ("touched_at", models.DateTimeField()),
                ("bot_to_move", models.BooleanField(default=False)),
            ],
        ),
    ]
