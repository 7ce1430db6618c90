"""Captures (C1 to C4, G2, T3), and claims (E1, L5)."""

from collections.abc import Mapping

from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.options import Options
from campaigns.rules.orders import Order
from campaigns.rules.war import Army, War, factions_among


def capture(war: War, options: Options, orders: Mapping[str, Order]) -> Outcome:
    capturing = {army for army, order in orders.items() if order.captures}
    control = dict(war.control)
    events = []
    for province, armies in war.occupants().items():
        holder = war.control.get(province)
        blockers = _blockers(armies, options, holder, capturing)
        for army in (army for army in armies if army.id in capturing):
            rival = min((b.id for b in blockers if b.faction != army.faction), default=None)
            if holder == army.faction:
                events.append(Event(Kind.ALREADY_HELD, army.id, province))
            elif war.allied(holder, army.faction):
                events.append(Event(Kind.ALLY_HOLDS, army.id, province, faction=holder))
            elif garrison := war.garrison_in(province):
                events.append(Event(Kind.GARRISON_BLOCKS, army.id, province, other=garrison.id))
            elif rival:
                events.append(Event(Kind.CAPTURE_BLOCKED, army.id, province, other=rival))
            else:
                control[province] = army.faction
                events.append(Event(Kind.CAPTURED, army.id, province, faction=army.faction))
    return war.with_control(control), events


def _blockers(
    armies: list[Army], options: Options, holder: str | None, capturing: set[str]
) -> list[Army]:
    if not options.capture_under_truce:
        return armies
    return [army for army in armies if army.faction == holder or army.id in capturing]


def claim(war: War, kind: Kind) -> Outcome:
    control = dict(war.control)
    events = []
    for province, armies in war.occupants().items():
        first = min(armies, key=lambda army: army.id)
        alone = len(factions_among(armies)) == 1 and not war.garrison_in(province)
        if alone and war.hostile(control.get(province), first.faction):
            control[province] = first.faction
            events.append(Event(kind, first.id, province, faction=first.faction))
    return war.with_control(control), events
