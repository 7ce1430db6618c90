from django.urls import URLPattern, path

from refereedesk.screens.rosters import views

seat_pages: list[URLPattern] = [
    path("roster/", views.roster),
    path("roster.csv", views.export),
]
