from django.urls import path, re_path

from refereedesk.web.screens.seat import codes, land, live, own_affairs, records, replay, rules

urlpatterns = [
    path("", live.live_page, name="seat"),
    path("act", live.act, name="act"),
    path("only", live.only_this_seat, name="only-this-seat"),
    path("orders/", live.past_orders, name="past-orders"),
    path("map/", live.unmarked_map, name="unmarked-map"),
    path("you/", own_affairs.own_affairs, name="own-affairs"),
    path("rules/", rules.rules, name="rules"),
    path("house-rules/", land.house_rules, name="house-rules"),
    path("battle-cards/", land.battle_cards, name="battle-cards"),
    path("rules.json", land.rules_file, name="rules-file"),
    path("map.json", land.map_file, name="map-file"),
    path("replay/", replay.replay, name="replay"),
    path("replay/standings.csv", replay.standings, name="replay-standings"),
    path("replay/replay.html", replay.replay_file, name="replay-file"),
    path("door", codes.door, name="door"),
    re_path(rf"^dispatch/{codes.DISPATCH}\.svg$", codes.dispatch_qr, name="dispatch-qr"),
    path("past/", records.past_turn, name="past-turn"),
    path("record/", records.record, name="record"),
    path("record/players.csv", records.players, name="record-players"),
    path("record/battles.csv", records.battles, name="record-battles"),
    path("write-up.md", records.write_up, name="write-up"),
    path("map.png", records.picture, name="map-picture"),
    path("<slug:name>/", live.live_page, name="live-page"),
]
