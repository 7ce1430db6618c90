from django.urls import path, re_path

from refereedesk.web.screens.organiser.maps import editor, fairness, pages

ANY = r"^(?P<key>[a-z0-9.-]+)/"
OWN = r"^(?P<key>[0-9a-f]{8})/"

urlpatterns = [
    path("", pages.all_maps, name="library"),
    path("new/generated", pages.generate, name="library-generate"),
    path("new/blank", pages.start_blank, name="library-new-blank"),
    path("new/from-picture", pages.start_from_picture, name="library-new-from-picture"),
    path("new/from-file", pages.start_from_file, name="library-new-from-file"),
    re_path(rf"{ANY}$", pages.one_map, name="library-map"),
    re_path(rf"{ANY}map\.svg$", pages.drawing, name="library-drawing"),
    re_path(rf"{ANY}map\.json$", pages.download, name="library-download"),
    re_path(rf"{ANY}fairness$", fairness.chart, name="library-fairness"),
    re_path(rf"{ANY}copy$", pages.copy, name="library-copy"),
    re_path(rf"{OWN}delete$", pages.delete, name="library-delete"),
    re_path(rf"{OWN}edit/$", editor.page, name="editor"),
    re_path(rf"{OWN}save$", editor.save, name="editor-save"),
    re_path(rf"{OWN}read-file$", editor.read_file, name="editor-read-file"),
    re_path(rf"{OWN}hexes$", editor.lay_hexes, name="editor-hexes"),
    re_path(rf"{OWN}homelands$", editor.place_homelands, name="editor-homelands"),
    re_path(rf"{OWN}pictures/$", editor.add_picture, name="editor-add-picture"),
    re_path(rf"{OWN}pictures/(?P<number>[0-9]{{1,15}})$", pages.picture, name="editor-picture"),
]
