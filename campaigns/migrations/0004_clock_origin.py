from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_outbox")]

    operations = [
        migrations.AddField(
            model_name="lastseen", name="clock_origin", field=models.JSONField(null=True)
        ),
    ]
