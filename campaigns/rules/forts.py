"""Fortifying a province (L4). `War.with_control` lets a fort fall."""

from collections.abc import Mapping
from dataclasses import replace

from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.orders import Order
from campaigns.rules.war import War


def fortify(war: War, orders: Mapping[str, Order]) -> Outcome:
    builders = sorted(army for army, order in orders.items() if order.command == "fortify")
    events = [_attempt(war, army) for army in builders]
    built = {each.province for each in events if each.kind is Kind.FORTIFIED and each.province}
    return replace(war, fortified=tuple(sorted(built.union(war.fortified)))), events


def _attempt(war: War, army: str) -> Event:
    faction, province = war.side(army), war.armies[army].province or ""
    if war.control.get(province) != faction:
        return Event(Kind.FORT_NOT_HELD, army, province)
    if province in war.fortified:
        return Event(Kind.ALREADY_FORTIFIED, army, province)
    if foes := war.foes(army, war.pieces_in(province)):
        return Event(Kind.FORT_BLOCKED, army, province, other=foes[0])
    return Event(Kind.FORTIFIED, army, province, faction=faction)
