from django.urls import URLPattern, URLResolver, include, path, re_path

from refereedesk.api import api
from refereedesk.screens import assets, desk, front, new_event, organiser, seats
from refereedesk.screens.backups import urls as backups
from refereedesk.screens.ending import urls as ending
from refereedesk.screens.games import urls as games
from refereedesk.screens.maps import urls as maps
from refereedesk.screens.printing import urls as printing
from refereedesk.screens.rosters import urls as rosters

CAMPAIGN = r"(?P<campaign>[0-9a-f]{8})"
DIGEST = r"(?P<digest>[0-9a-f]{64})"

seat_pages: list[URLPattern | URLResolver] = [
    path("", seats.live_page),
    path("act", seats.act),
    path("only", seats.only_this_seat),
    path("orders/", seats.past_orders),
    path("map/", seats.unmarked_map),
    path("journal/", desk.journal),
    path("undo/<int:entry>/", desk.undo),
    path("connected", desk.connected),
    *backups.seat_pages,
    *ending.seat_pages,
    *games.seat_pages,
    *maps.seat_pages,
    *printing.seat_pages,
    *rosters.seat_pages,
    path("<slug:name>/", seats.live_page),
]

urlpatterns = [
    path("", front.home),
    path("join/<str:code>", front.join),
    path("join/<str:code>/", front.join),
    path("sign-out/", front.sign_out),
    path("venue/", front.venue),
    path("health", front.health),
    path("organiser/new/", new_event.new_event),
    path("organiser/demo/", organiser.demo),
    re_path(rf"^organiser/{CAMPAIGN}/open/$", organiser.open_desk),
    re_path(rf"^organiser/{CAMPAIGN}/delete/$", organiser.delete),
    re_path(rf"^maps/{DIGEST}\.svg$", assets.drawing),
    re_path(rf"^maps/{DIGEST}\.css$", assets.colours),
    *backups.site_pages,
    *games.site_pages,
    *maps.site_pages,
    re_path(rf"^c/{CAMPAIGN}/(?P<seat>[\w.-]+)/", include(seat_pages)),
    path("api/", api.urls),
]

handler400 = "refereedesk.screens.errors.bad_request"
handler404 = "refereedesk.screens.errors.not_found"
handler500 = "refereedesk.screens.errors.server_error"
