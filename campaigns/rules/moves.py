"""Moves, all at once (M1 to M5): decide everything, then apply."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from campaigns.rules.bell import Bell
from campaigns.rules.events import Event, Kind
from campaigns.rules.orders import Order
from campaigns.rules.war import War


@dataclass(frozen=True)
class March:
    army: str
    faction: str
    origin: str
    to: str

    def event(self, kind: Kind) -> Event:
        return Event(kind, self.army, self.origin, self.to)


@dataclass(frozen=True)
class Crossing:
    """How the marches over one border turn out."""

    going: list[March]
    events: list[Event]
    missing_rolls: list[str]


def move(war: War, bell: Bell, orders: Mapping[str, Order]) -> tuple[War, list[Event], list[str]]:
    """Also gives the armies whose real die is awaited. Until then, their border is not crossed."""
    events = []
    borders: dict[frozenset[str], list[March]] = {}
    for march in _marches(war, orders):
        if march.to in bell.board.neighbours[march.origin]:
            borders.setdefault(frozenset((march.origin, march.to)), []).append(march)
        else:
            events.append(march.event(Kind.NO_BORDER))
    crossings = [_cross(marches, bell) for marches in borders.values()]
    going = [march for crossing in crossings for march in crossing.going]
    events += [event for crossing in crossings for event in crossing.events]
    events += [march.event(Kind.MOVED) for march in going]
    moved = [replace(war.armies[march.army], province=march.to) for march in going]
    return war.with_armies(*moved), events, [a for c in crossings for a in c.missing_rolls]


def _marches(war: War, orders: Mapping[str, Order]) -> list[March]:
    return [
        March(army.id, army.faction, army.province, order.to)
        for army, order in ((war.armies[each], orders[each]) for each in sorted(orders))
        if order.moves and order.to and army.province
    ]


def _one_way(marches: list[March]) -> bool:
    return len({march.to for march in marches}) == 1


def _cross(marches: list[March], bell: Bell) -> Crossing:
    friendly = len({march.faction for march in marches}) == 1
    if _one_way(marches) or (friendly and bell.options.friendly_swaps_pass):
        return Crossing(marches, [], [])
    rolls: dict[str, list[int]] = {march.army: [] for march in marches}
    leaders = marches
    # A tie among armies that go the same way decides nothing, so it is not rolled again.
    while not _one_way(leaders):
        thrown = {m.army: bell.roll(m.army, len(rolls[m.army])) for m in leaders}
        if missing := [army for army, roll in thrown.items() if roll is None]:
            return Crossing([], [], missing)
        for army, roll in thrown.items():
            rolls[army].append(roll or 0)
        highest = max(rolls[army][-1] for army in thrown)
        leaders = [march for march in leaders if thrown[march.army] == highest]
    return _decided(marches, leaders[0], rolls)


def _decided(marches: list[March], winner: March, rolls: dict[str, list[int]]) -> Crossing:
    going = [march for march in marches if march.to == winner.to]
    stopped = [march for march in marches if march.to != winner.to]
    events = [
        replace(march.event(kind), other=other.army, rolls=tuple(rolls[march.army]))
        for kind, side, other in (
            (Kind.SWAP_WON, going, stopped[0]),
            (Kind.SWAP_LOST, stopped, winner),
        )
        for march in side
    ]
    return Crossing(going, events, [])
