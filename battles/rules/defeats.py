"""Results, players' reports of them, and the Storm (B4, B6, D7)."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from campaigns.rules import reports, results
from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.reports import disputed as disputed
from campaigns.rules.results import RULEBOOK, Ruleset
from campaigns.rules.war import Battle, Details, Report, War


def eliminate(
    war: War,
    battle: Battle,
    fallen: Sequence[str],
    victor: str | None,
    turn: int,
    rules: Ruleset = RULEBOOK,
    details: Details | None = None,
) -> Outcome:
    result = Report(fallen[0], victor, tuple(fallen[1:]), details=details)
    return results.enter(war, battle, result, turn, rules)


def storm(war: War, battle: Battle, fallen: Sequence[str], heir: str | None, turn: int) -> Outcome:
    stormed = Report(fallen[0], heir, tuple(fallen[1:]))
    results.check(war, battle, stormed)
    if heir and war.side(heir) in war.sides(fallen):
        raise BadInput("not_a_rival", "Cards lost to the Storm can only go to a rival.")
    return results.lose(war, battle, stormed.fallen, heir, turn, Kind.STORMED, {})


def report(
    war: War,
    battle: Battle,
    reporter: str,
    claim: Report,
    turn: int,
    rules: Ruleset = RULEBOOK,
    now: datetime | None = None,
    speaks_for: Collection[str] = (),
) -> Outcome:
    """Stores a player's word, and enters the result if that settles it.

    The reporter's player also `speaks_for` any other armies that they command.
    """
    results.check(war, battle, claim)
    if not claim.drawn:
        claim = _with_its_victor(war, battle, claim, rules)
    others = {army: each for army, each in battle.reports.items() if army not in speaks_for}
    battle = _with_reports(battle, others | {reporter: claim}, now)
    retreats = rules.options.defeat == "retreat"
    told = Event(
        Kind.REPORTED_LOSS if retreats else Kind.REPORTED,
        claim.army,
        other=reporter,
        details=claim.details,
    )
    if claim.drawn:
        told = Event(Kind.REPORTED_DRAW, reporter, details=claim.details)
    if _settled(war, battle, claim, {reporter, *speaks_for}):
        war, events = results.enter(war, battle, reports.agreed(battle, claim), turn, rules)
        return war, [replace(told, details=None), *events]
    return war.with_battle(battle), [told]


def _with_its_victor(war: War, battle: Battle, claim: Report, rules: Ruleset) -> Report:
    """D7: where a result counts for something, nobody can deny the rival their win."""
    if len(war.sides(claim.fallen)) > 1:
        raise BadInput("several_factions", "One report covers armies of one faction.")
    rivals = results.rivals(war, battle, claim.army)
    counts = rules.options.results_count or war.garrison_in(battle.province)
    if claim.by is None and len(war.sides(rivals) if counts else rivals) == 1:
        return replace(claim, by=rivals[0])
    if counts and claim.by not in rivals:
        raise BadInput("not_a_rival", "Say which rival at the table won, in 'by'.")
    return claim


def _settled(war: War, battle: Battle, claim: Report, speakers: set[str]) -> bool:
    """A draw takes every side's word. A defeat takes the loser's, or two sides' if undisputed.

    A loser cannot choose who gets their stake against another's word.
    """
    agreeing = war.sides(army for army, each in battle.reports.items() if each.claim == claim.claim)
    if claim.drawn:
        return agreeing == war.sides(battle.armies) and not disputed(battle)
    victors = {r.by for r in battle.reports.values() if r.army == claim.army and not r.drawn}
    to_a_rival = claim.by in results.rivals(war, battle, claim.army) and len(victors) == 1
    fair = to_a_rival or not any(battle.played.get(army) for army in claim.fallen)
    return (speakers.issuperset(claim.fallen) and fair) or (
        len(agreeing) > 1 and not disputed(battle)
    )


def withdraw_report(
    war: War, battle: Battle, reporter: str, now: datetime | None = None
) -> Outcome:
    if reporter not in battle.reports:
        raise Refusal("no_report", "That army has no report to withdraw.")
    others = {army: claim for army, claim in battle.reports.items() if army != reporter}
    withdrawn = Event(Kind.REPORT_WITHDRAWN, reporter)
    return war.with_battle(_with_reports(battle, others, now)), [withdrawn]


def _with_reports(battle: Battle, new: dict[str, Report], now: datetime | None) -> Battle:
    before, after = ({report.claim for report in each.values()} for each in (battle.reports, new))
    return replace(battle, reports=new, reported_at=battle.reported_at if before == after else now)
