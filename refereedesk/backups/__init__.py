"""One file holds a whole campaign, and opens on any other Referee Desk."""

from refereedesk.backups.dumping import dump
from refereedesk.backups.removing import delete
from refereedesk.backups.restoring import AlreadyHere, restore

__all__ = ["AlreadyHere", "delete", "dump", "restore"]
