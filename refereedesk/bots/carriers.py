"""Bots pass a plan from hand to hand: each reads the letters off another's screen."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from campaigns.rules.orders import Order
from refereedesk.briefings.battle_room import MessengerBriefing, WarlordBriefing
from refereedesk.briefings.war_room import OverlordBriefing

Intent = tuple[str, dict[str, Any]]
"""A seat, and the action that it would send."""


def intents(
    overlord: OverlordBriefing,
    messenger: MessengerBriefing,
    warlords: Mapping[str, WarlordBriefing],
    plan: Mapping[str, Order],
) -> Iterator[Intent]:
    turn = {"turn": overlord.turn}
    if plan and not overlord.plan:
        orders = {army: asdict(order) for army, order in plan.items()}
        yield overlord.seat.id, {"type": "plan", "orders": orders, **turn}
    elif overlord.plan and not overlord.written:
        yield overlord.seat.id, {"type": "write_dispatch", **turn}
    writers: list[OverlordBriefing | WarlordBriefing] = [overlord, *warlords.values()]
    for dispatch in (each for b in writers for each in b.written if not each.taken):
        yield messenger.seat.id, {"type": "take_dispatch", "letters": dispatch.letters, **turn}
    for part in (part for each in messenger.dispatches for part in each.parts):
        if not part.delivered:
            yield part.reader, {"type": "take_dispatch", "letters": part.letters, **turn}
    for army, b in warlords.items():
        asked = b.received[0].orders.get(army) if b.received else None
        if asked and asked != b.order and b.status != "engaged":
            yield b.seat.id, {"type": "order", "army": army, **turn, **asdict(asked)}
