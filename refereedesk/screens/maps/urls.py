from django.urls import URLPattern, path, re_path

from refereedesk.screens import new_event
from refereedesk.screens.maps import editor, fairness, pages

ANY = r"^organiser/maps/(?P<key>[a-z0-9.-]+)/"
OWN = r"^organiser/maps/(?P<key>[0-9a-f]{8})/"

site_pages: list[URLPattern] = [
    path("organiser/new/map-choice", new_event.map_choice),
    path("organiser/maps/", pages.all_maps),
    path("organiser/maps/new/generated", pages.generate),
    path("organiser/maps/new/blank", pages.start_blank),
    path("organiser/maps/new/from-picture", pages.start_from_picture),
    path("organiser/maps/new/from-file", pages.start_from_file),
    re_path(rf"{ANY}$", pages.one_map),
    re_path(rf"{ANY}map\.svg$", pages.drawing),
    re_path(rf"{ANY}map\.json$", pages.download),
    re_path(rf"{ANY}fairness$", fairness.chart),
    re_path(rf"{ANY}copy$", pages.copy),
    re_path(rf"{OWN}delete$", pages.delete),
    re_path(rf"{OWN}edit/$", editor.page),
    re_path(rf"{OWN}save$", editor.save),
    re_path(rf"{OWN}read-file$", editor.read_file),
    re_path(rf"{OWN}pictures/$", editor.add_picture),
    re_path(rf"{OWN}pictures/(?P<number>[0-9]{{1,15}})$", pages.picture),
]
seat_pages: list[URLPattern] = []
