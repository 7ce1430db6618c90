"""The fairness report as a chart. A page asks for it again until the bots have finished."""

from dataclasses import dataclass
from math import ceil

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from campaigns.limits import Id, Input
from campaigns.parsing import parse_json, validated
from refereedesk.map_library import catalogue
from refereedesk.map_library.arms import Arms
from refereedesk.map_library.fairness import runs
from refereedesk.map_library.fairness.report import NEAR, TOLERANCE, Report, Row, report
from refereedesk.map_library.fairness.trial import Terms, Trial
from refereedesk.web.screens.organiser.home import organiser_only


class Question(Input):
    factions: list[Id] = []
    terms: Terms = Terms()


@dataclass(frozen=True)
class Bar:
    """The lengths are shares of the chart's width."""

    row: Row
    arms: Arms
    rate: str
    low: str
    high: str


@require_POST
@organiser_only
def chart(request: HttpRequest, key: str) -> HttpResponse:
    question = validated(Question, parse_json(request.body))
    map_file = catalogue.find(key).checked()
    trial = Trial.of(map_file, question.factions, question.terms)
    names = {faction.id: faction.name for faction in map_file.factions}
    found = report(trial, runs.progress(trial), names)
    values = _plot(found, {faction.id: Arms.of(faction) for faction in map_file.factions})
    html = render_to_string("maps/parts/report.html", values)
    return JsonResponse({"html": html, "played": found.played, "finished": found.finished})


def _plot(found: Report, arms: dict[str, Arms]) -> dict[str, object]:
    reach = max(1.6 * found.share, *(row.high if found.played else 0 for row in found.rows))
    end = min(100, 10 * ceil(reach / 10))

    def along(percent: float) -> str:
        return f"{100 * min(percent, end) / end:.2f}%"

    return {
        "report": found,
        "bars": [
            Bar(row, arms[row.faction], along(row.rate), along(row.low), along(row.high))
            for row in found.rows
        ],
        "share": along(found.share),
        "band_start": along(found.share - TOLERANCE),
        "band_width": along(2 * TOLERANCE),
        "tolerance": TOLERANCE,
        "near": NEAR,
    }
