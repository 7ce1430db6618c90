"""Armies that share a province sit down at a table (B1, B2, B5, B7, D1, G3, T2)."""

from dataclasses import replace
from datetime import datetime
from itertools import count, islice

from campaigns.rules.bell import Bell
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.results import Ruleset
from campaigns.rules.war import Battle, War

_IDS_A_TURN = 1000
"""Under fog. Twice the most provinces: one id for a bell's battle, and one for a correction's."""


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
        (war.pieces_in(province), province)
        for province, armies in occupants.items()
        if war.at_odds([army.id for army in armies]) or war.garrison_in(province)
        # B2: a truce agreed since the bell has not yet given anyone a chance to leave.
        if not all(a.id in bell.engaged for a in armies)
    )
    tables = bell.dice.shuffled(free_tables(war, len(meetings)), "tables", bell.turn)
    war, rules = replace(war, battles=tuple(battles)), Ruleset(bell.board, bell.options)
    for (armies, province), table in zip(meetings, tables, strict=True):
        war, opened = open_face_off(war, province, armies, table, bell.now, bell.turn + 1, rules)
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
    turn: int,
    rules: Ruleset,
    corrected_in: int | None = None,
) -> Outcome:
    """Or a fight at once, if the event has no votes or a garrison is there.

    `corrected_in` is the turn in which a referee opens it, if no bell does.
    """
    kind = Kind.MET_IN_FIGHT if rules.options.face_offs == "fight" else Kind.FACE_OFF
    kind = Kind.MET_GARRISON if war.garrison_in(province) else kind
    number = war.battles_opened + 1
    if rules.options.sight == "fog":
        number, table = _fogged_numbers(war, rules, province, turn, corrected_in)
    battle = Battle(
        number,
        province,
        table,
        armies,
        "face_off" if kind is Kind.FACE_OFF else "fighting",
        first_turn=turn,
        opened_at=now,
        voting_since=now,
    )
    events = [Event(kind, army, province, number=table) for army in armies if army in war.armies]
    return replace(war.with_battle(battle), battles_opened=max(number, war.battles_opened)), events


def _fogged_numbers(
    war: War, rules: Ruleset, province: str, turn: int, corrected_in: int | None
) -> tuple[int, int]:
    """V3: an id and a table from the turn and the place. Counted ones would tell of unseen battles.

    Only a battle from before the fog can be in the way of either.
    """
    place = sorted(rules.board.provinces).index(province) + 1
    first = corrected_in * _IDS_A_TURN + _IDS_A_TURN // 2 if corrected_in else turn * _IDS_A_TURN
    ids, tables = {b.id for b in war.battles}, {b.table for b in war.battles}
    return (
        next(n for n in count(first + place) if n not in ids),
        next(n for n in count(place) if n not in tables),
    )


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
