from django.urls import include, path, re_path

from refereedesk.web.api import api
from refereedesk.web.screens.organiser import urls as organiser
from refereedesk.web.screens.referee import urls as referee
from refereedesk.web.screens.seat import codes
from refereedesk.web.screens.seat import urls as seat
from refereedesk.web.screens.visitor import urls as visitor

# A seat's own list ends in a route for any live page, so the referee's comes first.
seat_pages = [*referee.urlpatterns, *seat.urlpatterns]

urlpatterns = [
    *visitor.urlpatterns,
    path("organiser/", include(organiser)),
    re_path(r"^c/(?P<campaign>[0-9a-f]{8})/(?P<seat>[\w.-]+)/", include(seat_pages)),
    re_path(
        rf"^d/(?P<campaign>[0-9a-f]{{8}})/{codes.DISPATCH}$",
        codes.scanned_dispatch,
        name="scanned-dispatch",
    ),
    re_path(r"^records/(?P<campaign>[0-9a-f]{8})$", codes.scanned_records, name="scanned-records"),
    path("api/", api.urls),
]

handler400 = "refereedesk.web.errors.bad_request"
handler404 = "refereedesk.web.errors.not_found"
handler500 = "refereedesk.web.errors.server_error"
