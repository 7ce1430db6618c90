from django.urls import path, re_path

from refereedesk.web.screens.visitor import (
    card_lists,
    front,
    map_assets,
    practice,
    read_only,
    venue,
)

DIGEST = r"(?P<digest>[0-9a-f]{64})"

urlpatterns = [
    path("", front.home, name="home"),
    path("join/<str:code>", front.join, name="join"),
    path("join/<str:code>/", front.join, name="join-with-slash"),
    path("sign-out/", front.sign_out, name="sign-out"),
    path("venue/", venue.check, name="venue"),
    path("health", front.health, name="health"),
    re_path(rf"^maps/{DIGEST}\.svg$", map_assets.drawing, name="map-drawing"),
    re_path(rf"^maps/{DIGEST}\.css$", map_assets.colours, name="map-colours"),
    re_path(rf"^feed/{read_only.KEYED}\.ics$", read_only.calendar_feed, name="calendar-feed"),
    re_path(rf"^watch/{read_only.KEYED}/$", read_only.watch, name="watch"),
    path("cards/<slug:game>.json", card_lists.for_tables, name="card-list"),
    path("practice/", practice.hall, name="practice-tables"),
    re_path(rf"^practice/{practice.TABLE}/$", practice.page, name="practice-table"),
    re_path(rf"^practice/{practice.TABLE}/act$", practice.act, name="practice-act"),
]
