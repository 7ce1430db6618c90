from django.urls import URLPattern, path

from refereedesk.screens.ending import views

seat_pages: list[URLPattern] = [
    path("replay/", views.replay),
    path("replay/standings.csv", views.standings),
    path("replay/replay.html", views.replay_file),
]
