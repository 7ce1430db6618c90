"""Looking back: earlier turns, players' records, the write-up and the map as a picture."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from campaigns.rules.errors import BadInput
from refereedesk.web.map_picture import map_png
from refereedesk.web.screens.seat import exports
from refereedesk.web.screens.visits import Visit, seated
from refereedesk.web.spreadsheets import csv_response


@require_safe
@seated()
def past_turn(visit: Visit) -> HttpResponse:
    if visit.briefer.briefing.rules.two_rooms:
        visit.briefer.require_role("overlord", "referee")
    turn, last = _turn(visit), max(0, visit.briefer.last_published)
    shown = visit.briefer.past_turn(last if turn is None else min(turn, last))
    return visit.render("phone/past_turn.html", "past", shown=shown, last=last)


@require_safe
@seated()
def record(visit: Visit) -> HttpResponse:
    records = visit.briefer.player_records()
    write_up = visit.briefer.write_up(None) if records.whole else ""
    return visit.render("ending/records.html", "record", records=records, write_up=write_up)


@require_safe
@seated()
def players(visit: Visit) -> HttpResponse:
    briefer = visit.briefer
    rows = exports.players(briefer.player_records(), briefer.names)
    return csv_response(visit.filename("players.csv"), rows)


@require_safe
@seated()
def battles(visit: Visit) -> HttpResponse:
    rows = exports.battles(visit.briefer.player_records().battles, visit.briefer.briefing)
    return csv_response(visit.filename("battles.csv"), rows)


@require_safe
@seated()
def write_up(visit: Visit) -> HttpResponse:
    text = visit.briefer.write_up(_turn(visit))
    return visit.download(HttpResponse(text, "text/markdown; charset=utf-8"), "write-up.md")


@require_safe
@seated()
def picture(visit: Visit) -> HttpResponse:
    turn = _turn(visit)
    ending = "map.png" if turn is None else f"map-turn-{turn}.png"
    return visit.download(map_png(visit.briefer, turn), ending)


def _turn(visit: Visit) -> int | None:
    typed = visit.request.GET.get("turn", "")
    if typed and not (typed.isdecimal() and len(typed) < 4):
        raise BadInput("unknown_turn", "turn: must be the number of a turn.")
    return int(typed) if typed else None
