"""Armies that share a province sit down at a table (B1, B2, B5, B7)."""

from dataclasses import replace
from datetime import datetime
from itertools import count, islice

from campaigns.rules.bell import Bell
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.war import Battle, War, factions_among


def meet(war: War, bell: Bell) -> Outcome:
    occupants = war.occupants()
    battles, events = [], []
    for battle in war.battles:
        arrived = [a.id for a in occupants.pop(battle.province) if a.id not in battle.armies]
        seated = bell.dice.shuffled(arrived, "seating", bell.turn)
        joined, entered = join(replace(_stakes_closed(battle, bell), entrants=()), seated, bell.now)
        battles.append(joined)
        events += entered
    # Sorted by army, so that neither a table's number nor a battle's id tells of its province.
    meetings = sorted(
        (tuple(sorted(army.id for army in armies)), province)
        for province, armies in occupants.items()
        # B2: a truce agreed since the bell has not yet given anyone a chance to leave.
        if len(factions_among(armies)) > 1 and not all(a.id in bell.engaged for a in armies)
    )
    tables = bell.dice.shuffled(free_tables(war, len(meetings)), "tables", bell.turn)
    war = replace(war, battles=tuple(battles))
    for (armies, province), table in zip(meetings, tables, strict=True):
        war, opened = open_face_off(war, province, armies, table, bell.now, bell.turn + 1)
        events += opened
    return war, events


def _stakes_closed(battle: Battle, bell: Bell) -> Battle:
    """X1: whoever is fighting at a bell, and has not said what they play, plays nothing."""
    if battle.state != "fighting" or battle.table in bell.new_fights:
        return battle
    return replace(battle, unstaked=tuple(a for a in battle.armies if a not in battle.played))


def free_tables(war: War, wanted: int) -> list[int]:
    taken = {battle.table for battle in war.battles}
    return list(islice((table for table in count(1) if table not in taken), wanted))


def open_face_off(
    war: War,
    province: str,
    armies: tuple[str, ...],
    table: int,
    now: datetime | None,
    turn: int = 1,
) -> Outcome:
    battle = Battle(
        war.battles_opened + 1,
        province,
        table,
        armies,
        first_turn=turn,
        opened_at=now,
        voting_since=now,
    )
    events = [Event(Kind.FACE_OFF, army, province, number=table) for army in armies]
    return replace(war.with_battle(battle), battles_opened=battle.id), events


def join(battle: Battle, entrants: list[str], now: datetime | None) -> tuple[Battle, list[Event]]:
    if not entrants:
        return battle, []
    joined = replace(
        battle,
        armies=tuple(sorted((*battle.armies, *entrants))),
        entrants=(*battle.entrants, *entrants),
        for_truce=(),
        round=battle.round + 1,
        voting_since=now,
    )
    return joined, [Event(Kind.ENTERED, a, battle.province, number=battle.table) for a in entrants]
