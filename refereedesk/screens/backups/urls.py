from django.urls import URLPattern, path

from refereedesk.screens.backups import referee, restore

site_pages: list[URLPattern] = [path("organiser/restore/", restore.restore)]
seat_pages: list[URLPattern] = [
    path("backup/", referee.page),
    path("backup/now", referee.download),
    path("backup/kept/<str:name>", referee.download),
]
