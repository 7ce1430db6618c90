from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0005_channels"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="entry",
            name="entry_by_action",
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["campaign", "action_id"], name="entry_by_action_id"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["campaign", "kind", "number"], name="entry_by_kind"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["campaign", "turn", "number"], name="entry_by_turn"),
        ),
    ]
