"""What templates need to show a map, and to plan on it."""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

from campaigns.maps.schema import Faction
from campaigns.rules.board import Board
from campaigns.rules.orders import Order
from refereedesk.briefings.own_armies import OwnArmy
from refereedesk.map_library.arms import Arms
from refereedesk.templating.helpers import (
    as_filter,
    as_function,
    drawing,
    json_attribute,
    option,
)

RETURN = Order("return")


@as_function
def map_state(
    cast: Any, shown: Any, plan: Mapping[str, Order] | None = None, armies: bool = True
) -> Markup:
    """What a `war-map` shows. See docs/developing.md.

    `cast` has the tags of the `armies` and `garrisons`. `shown` has `control`, `positions` and
    `guarded`, and perhaps `fortified`, `fog` and a `story`.
    """
    standing = {army: at for army, at in shown.positions.items() if at and armies}
    tags, garrisons = cast.armies, cast.garrisons
    state: dict[str, object] = {
        "control": shown.control,
        "armies": [
            {"id": army, "faction": tags[army].faction, "number": tags[army].number, "province": at}
            for army, at in standing.items()
        ],
    }
    if shown.guarded:
        state["garrisons"] = [
            {
                "id": id_,
                "name": garrisons[id_].name,
                "province": at,
                "points": garrisons[id_].points,
            }
            for id_, at in shown.guarded.items()
        ]
    if forts := getattr(shown, "fortified", None):
        state["forts"] = forts
    if fog := getattr(shown, "fog", None):
        state["fog"] = fog
    if story := getattr(shown, "story", None):
        parts = "turn", "marches", "contested", "threatened"
        retreats = drawing.get().chart.with_steps(story.retreats)
        state["story"] = {name: getattr(story, name) for name in parts} | {"retreats": retreats}
    if plan:
        state["plan"] = [
            {"start": standing[army], "to": order.to, "captures": order.captures}
            for army, order in plan.items()
            if army in standing
        ]
    return json_attribute("state", state)


@as_filter
def numbered(lines: Iterable[object], numbers: dict[object, int]) -> str:
    """Their numbers, between spaces. A new line is given the next."""
    return " ".join(str(numbers.setdefault(line, len(numbers))) for line in lines)


@as_function
def plan_options(here: str | None, planned: Order | None, board: Board) -> Markup:
    """What an Overlord can plan for an army, as the options of a list. See phone/planning.js."""
    return _options(_orders_from(board.neighbours[here]) if here else [RETURN], planned)


@as_function
def order_options(own: OwnArmy, board: Board) -> Markup:
    """What a player can order. Where they do not know its place, that is any march."""
    near = board.neighbours[own.province] if own.province else board.provinces
    orders = [RETURN, Order("stand")] if own.status == "destroyed" else _orders_from(near)
    return _options(orders, own.order)


@as_filter
def option_value(order: Order | None) -> str:
    return f"{order.command} {order.to or ''}" if order else ""


def _orders_from(neighbours: Iterable[str]) -> list[Order]:
    near = sorted(neighbours, key=drawing.get().names.province)
    marches = [Order("capture_move", to) for to in near] + [Order("move", to) for to in near]
    building = [Order("fortify")] * drawing.get().b.has_forts
    return [Order("stand"), Order("capture"), *building, *marches]


def _options(orders: list[Order], chosen: Order | None) -> Markup:
    names = drawing.get().names
    orders += [chosen] if chosen and chosen not in orders else []
    value = option_value(chosen)
    return Markup("".join(option(option_value(each), names.order(each), value) for each in orders))


@as_filter
def arms(faction: Faction) -> Arms:
    return Arms.of(faction)


@as_filter
def without_orders(own: list[OwnArmy]) -> list[str]:
    return [each.army for each in own if each.may_order and each.order is None]


@as_filter
def led(own: list[OwnArmy]) -> list[OwnArmy]:
    """Without those that the reader only carries cards for."""
    return [each for each in own if each.orders or each.fights]
