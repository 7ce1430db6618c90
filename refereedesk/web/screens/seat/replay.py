"""The replay, and what can be taken home from it."""

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from campaigns.maps.drawing.liveries import faction_css
from refereedesk.rulings.passages import sayings
from refereedesk.web.screens.pages import chart_of, terms_of
from refereedesk.web.screens.seat import embedding, exports
from refereedesk.web.screens.seat.plot import plot
from refereedesk.web.screens.visitor.map_assets import drawn
from refereedesk.web.screens.visits import Visit, seated
from refereedesk.web.spreadsheets import csv_response


@require_safe
@seated()
def replay(visit: Visit) -> HttpResponse:
    war = visit.briefer.replay([visit.request.GET.get("eyes", "")])
    return visit.render("ending/replay.html", "replay", war=war, plot=plot(war.frames))


@require_safe
@seated()
def standings(visit: Visit) -> HttpResponse:
    war = visit.briefer.replay([""], last_only=True)
    return csv_response(visit.filename("standings.csv"), exports.standings(war))


@require_safe
@seated()
def replay_file(visit: Visit) -> HttpResponse:
    """Rendered without the briefing or the request, so that nothing of the seat can get in."""
    briefer = visit.briefer
    war = briefer.replay()
    factions = tuple(war.factions)
    values = {
        "war": war,
        "names": briefer.names,
        "says": sayings(terms_of(briefer.briefing, briefer.map)),
        "plot": plot(war.frames),
        "chart": chart_of(briefer.map, factions),
        "drawing": mark_safe(drawn(briefer.map, factions)),
        "colours": mark_safe(faction_css(briefer.map.file.factions)),
        "assets": embedding.replay_assets(),
    }
    page = render_to_string("ending/replay_file.html", values)
    return visit.download(HttpResponse(page), "replay.html")
