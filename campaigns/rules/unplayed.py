"""Battles that are still open at the bell: reports that stand (D8), and unplayed games (D6)."""

from dataclasses import replace

from campaigns.rules import reports, results, settling
from campaigns.rules.bell import Bell
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.refuges import Refuges
from campaigns.rules.results import Ruleset
from campaigns.rules.war import Battle, OpenReport, War


def let_reports_stand(war: War, bell: Bell) -> Outcome:
    def ready(war: War, battle: Battle, report: OpenReport) -> bool:
        stands = report.since in bell.stood and not reports.is_disputed(war, battle, report)
        return stands or reports.is_agreed(war, battle, report, bell.options)

    before, events, rules = war, list[Event](), Ruleset(bell.board, bell.options)
    while bell.options.reports_stand and (found := settling.next_to_enter(war, ready)):
        war, settled = settling.enter(war, *found, bell.turn, rules)
        events += [_about(found[0], Kind.REPORT_STANDS), *settled]
    return war, [*events, *settling.overruled(before, war, events)]


def settle(war: War, bell: Bell) -> Outcome:
    """Settles the battles with no report, and notes those that have one and carry on."""
    options, rules = bell.options, Ruleset(bell.board, bell.options)
    war, events = _carry_on(war, bell)
    unplayed = [b for b in _by_province(war) if not b.open_reports and options.unplayed == "holder"]
    losers = {battle.id: results.intruders(war, battle) for battle in unplayed}
    safe = {battle: rules.refuges(war, armies) for battle, armies in losers.items()}
    for battle in unplayed:
        war, settled = _by_default(war, battle, losers[battle.id], safe[battle.id], bell.turn)
        events += [_about(battle, Kind.UNPLAYED), *settled]
    return war, events


def _carry_on(war: War, bell: Bell) -> Outcome:
    due = bell.last or bell.options.reports_stand or bell.options.unplayed == "holder"
    reported = [battle for battle in _by_province(war) if battle.open_reports and due]
    for battle in reported:
        carried = tuple(replace(each, carried=True) for each in battle.open_reports)
        war = war.with_battle(replace(battle, open_reports=carried))
    return war, [
        _about(each, Kind.LEFT_OPEN if bell.last else Kind.CARRIES_ON) for each in reported
    ]


def _by_default(war: War, battle: Battle, losers: list[str], safe: Refuges, turn: int) -> Outcome:
    holders = [each for each in battle.armies if each not in losers]
    if not (holders and losers):
        return results.part(war, battle, turn, safe)
    heir = min(holders, key=lambda each: war.side(each) != war.control.get(battle.province))
    war, lost = results.lose(war, battle, losers, heir, turn, Kind.ELIMINATED, safe)
    if left := war.battle_of(heir):  # T4: the holder's allies, who are hostile to each other.
        over = Event(Kind.BATTLE_OVER, province=battle.province, number=battle.table)
        return war.with_battle_ended(left), [*lost, over]
    return war, lost


def _by_province(war: War) -> list[Battle]:
    """Tables are given out by chance, which must decide no refuge."""
    return sorted(war.battles, key=lambda battle: battle.province)


def _about(battle: Battle, kind: Kind) -> Event:
    first, *others = battle.armies
    return Event(kind, first, battle.province, number=battle.table, others=tuple(others))
