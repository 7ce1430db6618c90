from django.urls import URLPattern

site_pages: list[URLPattern] = []
seat_pages: list[URLPattern] = []
