"""The referee's roster page. The import itself is an action, which the preview's button sends."""

from dataclasses import asdict

from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.people.enrolment import Signup
from campaigns.rules.vocabulary import Words
from refereedesk.briefings.desk_people import SeatRow
from refereedesk.rosters.reading import roster_of
from refereedesk.rosters.sheet import marked
from refereedesk.rosters.spellings import Spellings
from refereedesk.rosters.table import Table
from refereedesk.web.screens.referee.sheets import sheet_page
from refereedesk.web.screens.visits import Visit, seated
from refereedesk.web.spreadsheets import csv_response


@require_http_methods(["GET", "HEAD", "POST"])
@seated("referee")
def roster(visit: Visit) -> HttpResponse:
    def preview(table: Table) -> dict[str, object]:
        read = roster_of(table)
        players = [Signup(**asdict(player)) for player in read.players]
        return {"plan": visit.briefer.roster_preview(players), "notes": read.notes}

    return sheet_page(visit, "roster", visit.briefer.names.factions, preview)


@require_safe
@seated("referee")
def export(visit: Visit) -> HttpResponse:
    """The roster as a CSV that can be imported again. It holds no codes."""
    b, names = visit.briefer.referee_briefing, visit.briefer.names
    spell = Spellings(names.factions, b.words)
    seats = [seat for seat in b.roster.seats if seat.faction and seat.name]
    if b.words.one_role:
        overlords = {seat.id for seat in seats if seat.role == "overlord"}
        seats = [seat for seat in seats if seat.held_with not in overlords]
    rows = [["Name", "Faction", "Role", "Warlord"], *(_row(seat, spell, b.words) for seat in seats)]
    if b.words.game and not any(seat.warlord for seat in seats):
        rows = [row[:-1] for row in rows]
    return csv_response(visit.filename("roster.csv"), rows)


def _row(seat: SeatRow, spell: Spellings, words: Words) -> list[str]:
    faction, role = spell.written(seat.faction or "", seat.role)
    if words.one_role:
        # An empty role is read as a Warlord's, and so is an own word that both roles have.
        own = words.reword(role)
        role = "" if seat.role == "warlord" else own if spell.roles(own) == [seat.role] else role
    return [marked(seat.name), faction, marked(role), marked(seat.warlord)]
