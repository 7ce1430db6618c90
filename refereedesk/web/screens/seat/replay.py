"""The replay, and what can be taken home from it."""

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header
from django.utils.safestring import mark_safe
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from campaigns.maps.heraldry import emblem_sprite, faction_css
from campaigns.rules.words import counted
from refereedesk.briefings.replay import Replay, ScoreRow
from refereedesk.web.screens.seat import embedding
from refereedesk.web.screens.seat.plot import plot
from refereedesk.web.screens.visitor.map_assets import drawn
from refereedesk.web.screens.visits import Visit, seated
from refereedesk.web.spreadsheets import Cell, csv_response


@require_safe
@seated()
def replay(visit: Visit) -> HttpResponse:
    war = visit.briefer.replay()
    return visit.render("ending/replay.html", "replay", war=war, plot=plot(war.frames))


@require_safe
@seated()
def standings(visit: Visit) -> HttpResponse:
    war = visit.briefer.replay()
    rows = [_standings_row(war, score) for score in war.last.scores]
    return csv_response(_filename(war, "standings.csv"), [rows[0], *(row.values() for row in rows)])


def _standings_row(war: Replay, score: ScoreRow) -> dict[str, Cell]:
    """By column."""
    land, capitols = score.by_reason["provinces"], score.by_reason["rival_capitols"]
    return {
        "Turn": war.last.turn,
        "Rank": score.rank,
        "Faction": score.name,
        "Winner": "yes" if score.winner else "no",
        "Score": score.points,
        f"Provinces at {counted(land.each, 'point')}": land.count,
        f"Rival Capitols at {counted(capitols.each, 'point')}": capitols.count,
        "Home provinces": score.home,
        "Holds own Capitol": "yes" if score.holds_capitol else "no",
        "Overlord": war.factions[score.faction].overlord,
        "Messenger": war.factions[score.faction].messenger,
        "Warlords": "; ".join(war.warlords[score.faction]),
    }


@require_safe
@seated()
def replay_file(visit: Visit) -> HttpResponse:
    """Rendered without the briefing or the request, so that nothing of the seat can get in."""
    war, factions = visit.briefer.replay(), visit.briefer.map.file.factions
    values = {
        "war": war,
        "plot": plot(war.frames),
        "drawing": mark_safe(drawn(visit.briefer.map, tuple(war.factions))),
        "sprite": mark_safe(emblem_sprite(factions)),
        "colours": mark_safe(faction_css(factions)),
        "assets": embedding.replay_assets(),
    }
    disposition = content_disposition_header(True, _filename(war, "replay.html")) or ""
    return HttpResponse(
        render_to_string("ending/replay_file.html", values),
        headers={"Content-Disposition": disposition},
    )


def _filename(war: Replay, ending: str) -> str:
    return f"{slugify(war.name) or 'campaign'}-{ending}"
