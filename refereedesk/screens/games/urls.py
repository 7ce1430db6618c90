from django.urls import URLPattern, path, re_path

from refereedesk.screens.games import practice

site_pages: list[URLPattern] = [
    path("practice/", practice.hall),
    re_path(rf"^practice/{practice.TABLE}/$", practice.page),
    re_path(rf"^practice/{practice.TABLE}/act$", practice.act),
]
seat_pages: list[URLPattern] = []
