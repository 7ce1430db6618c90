from django.db import models


class PracticeTable(models.Model):
    id = models.CharField(primary_key=True, max_length=16)
    document = models.TextField()
    version = models.BigIntegerField(default=1)
    touched_at = models.DateTimeField()
    bot_to_move = models.BooleanField(default=False)
    opened_by = models.CharField(max_length=12, blank=True)
    opened_from = models.CharField(max_length=12, blank=True)
    """Digests of the device and of its address."""


class PrintedCard(models.Model):
    """One of the club's cards. A move carries its numbers, so no game depends on this."""

    game = models.CharField(max_length=40)
    name = models.TextField()
    kind = models.CharField(max_length=40)
    cells = models.JSONField()
    """By heading, those that were not empty."""
