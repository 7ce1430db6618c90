"""The game that bots pretend to have played, and their reports of it (D7, D9)."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from campaigns.rules.options import Options
from campaigns.rules.war import Details, Report
from refereedesk.briefings.own_tables import OwnTable

CHANCE_OF_A_DRAW = 0.15
EVEN_ODDS = 4
"""An army's weight in a fight, to which each resource card in play adds one."""
LOSING_SCORES = (30, 70)
MARGINS = (1, 30)
CRUSHING_MARGIN = 27


def invent(army: str, table: OwnTable, options: Options, rng: Random) -> Report:
    """The result of a game between that army and one of its rivals."""
    pair = [army, rng.choice(table.rivals)]
    low = rng.randint(*LOSING_SCORES)
    if rng.random() < CHANCE_OF_A_DRAW:
        return Report(army, drawn=True, details=Details(scores=dict.fromkeys(pair, low)))
    (victor,) = rng.choices(pair, [EVEN_ODDS + table.played.get(each, 0) for each in pair])
    (loser,) = set(pair) - {victor}
    margin = rng.randint(*MARGINS)
    crushing = options.defeat == "retreat" and margin >= CRUSHING_MARGIN
    return Report(
        loser, victor, details=Details(crushing, scores={victor: low + margin, loser: low})
    )


def to_agree_with(
    army: str, allies: Collection[str], reports: Mapping[str, Report]
) -> Report | None:
    """A bot takes another side's word for a draw, or for its own defeat.

    `allies` are those of its side at the table, itself among them.
    """
    said = {report.claim for reporter, report in reports.items() if reporter in allies}
    for report in reports.values():
        if report.claim not in said and (report.drawn or army in report.fallen):
            crushing = report.details is not None and report.details.crushing
            return replace(report, details=Details(crushing).if_any())
    return None


def as_action(report: Report, reporter: str, battle: int) -> dict[str, Any]:
    details = report.details or Details()
    fields = {"reporter": reporter, "battle": battle, "scores": dict(details.scores)}
    if report.drawn:
        return {"type": "draw", "army": reporter, **fields}
    return {
        "type": "report",
        "army": report.army,
        "by": report.by,
        "together_with": list(report.together_with),
        "crushing": details.crushing,
        **fields,
    }
