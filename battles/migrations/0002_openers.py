from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("battles", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="practicetable",
            name="opened_by",
            field=models.CharField(blank=True, max_length=12),
        ),
        migrations.AddField(
            model_name="practicetable",
            name="opened_from",
            field=models.CharField(blank=True, max_length=12),
        ),
    ]
