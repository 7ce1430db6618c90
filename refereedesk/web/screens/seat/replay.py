"""The replay, and what can be taken home from it."""

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header
from django.utils.safestring import mark_safe
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from campaigns.maps.heraldry import emblem_sprite, faction_css
from campaigns.rules.errors import Forbidden
from refereedesk.briefings.replay import Chronicle, chronicle
from refereedesk.web.screens.seat import embedding
from refereedesk.web.screens.seat.plot import plot
from refereedesk.web.screens.visitor.map_assets import drawn
from refereedesk.web.screens.visits import Visit, seated
from refereedesk.web.spreadsheets import csv_response

COLUMNS = (
    "Turn",
    "Rank",
    "Faction",
    "Winner",
    "Score",
    "Provinces at 1 point",
    "Rival Capitols at 3 points",
    "Home provinces",
    "Holds own Capitol",
    "Overlord",
    "Messenger",
    "Warlords",
)


@require_safe
@seated()
def replay(visit: Visit) -> HttpResponse:
    war = _released(visit)
    return visit.render("ending/replay.html", "replay", war=war, plot=plot(war.frames))


@require_safe
@seated()
def standings(visit: Visit) -> HttpResponse:
    war = _released(visit)
    rows = [
        (
            war.last.turn,
            score.rank,
            score.name,
            "yes" if score.winner else "no",
            score.tally.score,
            score.tally.provinces,
            score.tally.rival_capitols,
            score.tally.home,
            "yes" if score.tally.holds_capitol else "no",
            war.companies[score.faction].overlord,
            war.companies[score.faction].messenger,
            "; ".join(war.companies[score.faction].warlords),
        )
        for score in war.last.scores
    ]
    return csv_response(_filename(war, "standings.csv"), [COLUMNS, *rows])


@require_safe
@seated()
def replay_file(visit: Visit) -> HttpResponse:
    """Rendered without the briefing or the request, so that nothing of the seat can get in."""
    war, factions = _released(visit), visit.map.file.factions
    values = {
        "war": war,
        "plot": plot(war.frames),
        "drawing": mark_safe(drawn(visit.map, tuple(visit.state.factions))),
        "sprite": mark_safe(emblem_sprite(factions)),
        "colours": mark_safe(faction_css(factions)),
        "assets": embedding.replay_assets(),
    }
    disposition = content_disposition_header(True, _filename(war, "replay.html")) or ""
    return HttpResponse(
        render_to_string("ending/replay_file.html", values),
        headers={"Content-Disposition": disposition},
    )


def _released(visit: Visit) -> Chronicle:
    if visit.seat.role != "referee" and not visit.state.released:
        raise Forbidden("not_released", "The replay opens when a referee releases the results.")
    return chronicle(visit.state, visit.map)


def _filename(war: Chronicle, ending: str) -> str:
    return f"{slugify(war.name) or 'campaign'}-{ending}"
