"""Reports that are not results yet, and scores that differ, as they are shown."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime

from campaigns import report_times
from campaigns.rules import reports
from campaigns.rules.war import Battle, OpenReport, Report, Scores, War
from campaigns.state.document import State


@dataclass(frozen=True)
class ShownReport:
    reporter: str
    about: str
    """With the reporter, it names the report in an action."""
    says: Report
    disputed: bool
    carried: bool
    """It has carried its battle over a bell, so its reporter cannot withdraw it."""
    stands_at: datetime | None
    """D8: from then on it settles the battle at a bell. Null if it never will."""
    asked: list[str]
    """The armies whose players can confirm or dispute it."""
    answered: list[str]
    """Its reporter, and those who have done either."""


@dataclass(frozen=True)
class GivenScore:
    army: str
    """Whose report gave it."""
    scores: Scores
    own: bool


@dataclass(frozen=True)
class DifferingScores:
    doubt: str
    versions: list[GivenScore]


def shown(state: State, war: War, battle: Battle) -> list[ShownReport]:
    return [_shown(state, war, battle, report) for report in battle.open_reports]


def _shown(state: State, war: War, battle: Battle, report: OpenReport) -> ShownReport:
    says, disputed = report.says, reports.is_disputed(war, battle, report)
    seconded = [each.reporter for each in reports.agreeing(battle, report)]
    others = (each for each in battle.open_reports if reports.clash(war, battle, report, each))
    if says.drawn:
        asked = [a for a in war.at_odds(battle.armies) if war.side(a) not in war.sides(seconded)]
    elif report.admitted:
        settled = reports.is_agreed(war, battle, report, state.settings.options)
        asked = [army for army in battle.armies if army == says.by and not settled]
    else:
        asked = list(says.fallen)
    timed = state.settings.options.reports_stand and not disputed and state.phase != "finished"
    return ShownReport(
        reporter=report.reporter,
        about=report.about[0],
        says=says,
        disputed=disputed,
        carried=report.carried,
        stands_at=report_times.stands_at(state, report) if timed else None,
        asked=asked,
        answered=[*seconded, *report.disputed_by, *(each.reporter for each in others)],
    )


def to_answer(open_reports: Iterable[ShownReport], armies: Collection[str]) -> list[ShownReport]:
    """Those that the player of these armies has yet to confirm or dispute, each claim once."""
    own, found = set(armies), dict[object, ShownReport]()
    for report in open_reports:
        if own.intersection(report.asked) and own.isdisjoint(report.answered):
            found.setdefault(report.says.claim, report)
    return list(found.values())


def first_to_stand(open_reports: Iterable[ShownReport]) -> datetime | None:
    return min(filter(None, (report.stands_at for report in open_reports)), default=None)


def differing_scores(state: State, armies: Collection[str] | None = None) -> list[DifferingScores]:
    """Of those armies' games, or of all."""
    found = []
    for doubt in state.open_score_doubts():
        given = zip(doubt.players, doubt.versions, strict=True)
        versions = [GivenScore(army, scores, army in (armies or ())) for army, scores in given]
        if armies is None or any(each.own for each in versions):
            found.append(DifferingScores(doubt.id, versions))
    return found
