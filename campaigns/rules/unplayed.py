"""Battles that are still open at the bell: reports that stand (D8), and unplayed games (D6)."""

from campaigns.rules import reports, results
from campaigns.rules.bell import Bell
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.refuges import Refuges
from campaigns.rules.results import Ruleset
from campaigns.rules.war import Battle, War


def let_reports_stand(war: War, bell: Bell) -> Outcome:
    events = []
    for battle in _by_province(war) if bell.options.reports_stand else ():
        if _stands(battle, bell):
            result = reports.agreed(battle, battle.reports[min(battle.reports)])
            rules = Ruleset(bell.board, bell.options)
            war, settled = results.enter(war, battle, result, bell.turn, rules)
            events += [_about(battle, Kind.REPORT_STANDS), *settled]
    return war, events


def _stands(battle: Battle, bell: Bell) -> bool:
    since, by = battle.reported_at, bell.reported_by
    return bool(battle.reports and since and by and since <= by) and not reports.disputed(battle)


def settle(war: War, bell: Bell) -> Outcome:
    """Settles the battles with no report, and notes those that have one and carry on."""
    options, rules = bell.options, Ruleset(bell.board, bell.options)
    due = options.reports_stand or options.unplayed == "holder"
    events = [_about(b, Kind.CARRIES_ON) for b in _by_province(war) if b.reports and due]
    unplayed = [b for b in _by_province(war) if not b.reports and options.unplayed == "holder"]
    losers = {battle.id: results.intruders(war, battle) for battle in unplayed}
    safe = {battle: rules.refuges(war, armies) for battle, armies in losers.items()}
    for battle in unplayed:
        war, settled = _by_default(war, battle, losers[battle.id], safe[battle.id], bell.turn)
        events += [_about(battle, Kind.UNPLAYED), *settled]
    return war, events


def _by_default(war: War, battle: Battle, losers: list[str], safe: Refuges, turn: int) -> Outcome:
    if holders := [each for each in battle.armies if each not in losers]:
        return results.lose(war, battle, losers, holders[0], turn, Kind.ELIMINATED, safe)
    return results.part(war, battle, turn, safe)


def _by_province(war: War) -> list[Battle]:
    """Tables are given out by chance, which must decide no refuge."""
    return sorted(war.battles, key=lambda battle: battle.province)


def _about(battle: Battle, kind: Kind) -> Event:
    first, *others = battle.armies
    return Event(kind, first, battle.province, number=battle.table, others=tuple(others))
