"""Eliminations, players' reports of them, and the Storm (B4, B6, X2, X3)."""

from collections.abc import Sequence
from dataclasses import replace

from battles.rules import tables
from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.war import Battle, Report, War


def eliminate(
    war: War, battle: Battle, fallen: Sequence[str], victor: str | None, turn: int
) -> Outcome:
    _check_table(war, battle, fallen, victor)
    if turn < battle.first_turn:
        raise Refusal("before_battle", f"That battle began in turn {battle.first_turn}.")
    if victor:
        battle = tables.fighting(battle)
        return _destroy(war, battle, fallen, victor, turn, Kind.ELIMINATED)
    # X3: with no victor, a lone loser's stake still goes to the only rival left.
    rivals = _rivals(war, battle, fallen[0]) if len(set(fallen)) == 1 else []
    return _destroy(war, battle, fallen, rivals[0] if len(rivals) == 1 else None, turn, Kind.FELL)


def storm(war: War, battle: Battle, fallen: Sequence[str], heir: str | None, turn: int) -> Outcome:
    _check_table(war, battle, fallen, heir)
    if heir and war.armies[heir].faction in {war.armies[army].faction for army in fallen}:
        raise BadInput("not_a_rival", "Cards lost to the Storm can only go to a rival.")
    return _destroy(war, battle, fallen, heir, turn, Kind.STORMED)


def report(war: War, battle: Battle, reporter: str, claim: Report, turn: int) -> Outcome:
    """The loser's own word settles it. So does the same word from two factions, if undisputed.

    A loser whose cards are at stake cannot choose who gets them against another's word.
    """
    _check_table(war, battle, [claim.army], claim.by)
    rivals = _rivals(war, battle, claim.army)
    if claim.by is None and len(rivals) == 1:
        claim = Report(claim.army, rivals[0])
    battle = replace(battle, reports={**battle.reports, reporter: claim})
    told = Event(Kind.REPORTED, claim.army, other=reporter)
    agreeing = {war.armies[army].faction for army, r in battle.reports.items() if r == claim}
    victors = {each.by for each in battle.reports.values() if each.army == claim.army}
    fair = not battle.played.get(claim.army) or (claim.by in rivals and len(victors) == 1)
    if (reporter == claim.army and fair) or (len(agreeing) > 1 and not disputed(battle)):
        war, events = eliminate(war, battle, [claim.army], claim.by, turn)
        return war, [told, *events]
    return war.with_battle(battle), [told]


def withdraw_report(war: War, battle: Battle, reporter: str) -> Outcome:
    if reporter not in battle.reports:
        raise Refusal("no_report", "That army has no report to withdraw.")
    others = {army: claim for army, claim in battle.reports.items() if army != reporter}
    return war.with_battle(replace(battle, reports=others)), [
        Event(Kind.REPORT_WITHDRAWN, reporter)
    ]


def disputed(battle: Battle) -> bool:
    return len(set(battle.reports.values())) > 1


def _rivals(war: War, battle: Battle, army: str) -> list[str]:
    return [each for each in battle.armies if war.armies[each].faction != war.armies[army].faction]


def _check_table(war: War, battle: Battle, fallen: Sequence[str], victor: str | None) -> None:
    if victor in fallen:
        raise BadInput("own_victor", "An army that falls cannot also be the victor.")
    for army in [*fallen, victor] if victor else fallen:
        if war.army(army).id not in battle.armies:
            raise Refusal("not_at_table", f"'{army}' is not at table {battle.table}.")


def _destroy(
    war: War, battle: Battle, fallen: Sequence[str], heir: str | None, turn: int, how: Kind
) -> Outcome:
    events = []
    for army in dict.fromkeys(fallen):
        stake = battle.played.get(army, 0)
        battle = tables.without(battle, army)
        war = war.with_armies(replace(war.armies[army], province=None, destroyed_turn=turn))
        events.append(Event(how, army, battle.province, other=heir, number=turn))
        if stake and heir:
            war = war.with_cards(heir, stake)
            battle = replace(battle, won={**battle.won, heir: battle.won.get(heir, 0) + stake})
            events.append(Event(Kind.CARDS_WON, heir, other=army, number=stake))
        elif stake and how is Kind.STORMED:
            war = replace(war, removed=war.removed + stake)
            events.append(Event(Kind.CARDS_REMOVED, army, number=stake))
        else:
            war = war.with_cards(army, stake)
    war, ending = tables.settle(war, battle)
    return war, events + ending
