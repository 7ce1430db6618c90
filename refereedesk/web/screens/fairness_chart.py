"""The fairness report as a chart. A page asks for it again until the bots have finished."""

from dataclasses import dataclass
from math import ceil

from django.http import JsonResponse
from django.template.loader import render_to_string

from campaigns.maps.schema import MapFile
from refereedesk.map_library.arms import Arms
from refereedesk.map_library.fairness import runs
from refereedesk.map_library.fairness.report import NEAR, TOLERANCE, Report, Row, report
from refereedesk.map_library.fairness.trial import Trial


@dataclass(frozen=True)
class Bar:
    """The lengths are shares of the chart's width."""

    row: Row
    arms: Arms
    rate: str
    low: str
    high: str


def chart_so_far(trial: Trial, map_file: MapFile) -> JsonResponse:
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
