from django.urls import path

from refereedesk.web.screens.seat import live, replay, rules

urlpatterns = [
    path("", live.live_page, name="seat"),
    path("act", live.act, name="act"),
    path("only", live.only_this_seat, name="only-this-seat"),
    path("orders/", live.past_orders, name="past-orders"),
    path("map/", live.unmarked_map, name="unmarked-map"),
    path("rules/", rules.rules, name="rules"),
    path("replay/", replay.replay, name="replay"),
    path("replay/standings.csv", replay.standings, name="replay-standings"),
    path("replay/replay.html", replay.replay_file, name="replay-file"),
    path("<slug:name>/", live.live_page, name="live-page"),
]
