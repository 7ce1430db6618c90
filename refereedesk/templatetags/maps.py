"""What templates need to show a map, and to plan on it. These are built in too."""

from collections.abc import Mapping
from typing import Any

from django import template
from django.template import Context
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from pydantic_core import to_json

from campaigns.maps.schema import Faction, MapProvince
from campaigns.rules.orders import Order
from refereedesk.map_library.arms import Arms

register = template.Library()


@register.simple_tag
def map_state(
    cast: Any, shown: Any, plan: Mapping[str, Order] | None = None, armies: bool = True
) -> SafeString:
    """What a `war-map` shows. See docs/maps.md.

    `cast` has the tags of the `armies` and `garrisons`. `shown` has `control`, `positions` and
    `guarded`, and perhaps `fog` and a `story`.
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
    if fog := getattr(shown, "fog", None):
        state["fog"] = fog
    if story := getattr(shown, "story", None):
        parts = "turn", "marches", "retreats", "contested", "threatened"
        state["story"] = {name: getattr(story, name) for name in parts}
    if plan:
        state["plan"] = [
            {"start": standing[army], "to": order.to, "captures": order.captures}
            for army, order in plan.items()
            if army in standing
        ]
    return format_html('data-state="{}"', to_json(state).decode())


@register.simple_tag(takes_context=True)
def plan_options(context: Context, army_id: str) -> SafeString:
    """What an Overlord can plan for an army, as the options of a list. See phone/planning.js."""
    b, names = context["b"], context["names"]
    here, planned = b.positions.get(army_id), b.plan.get(army_id)
    near = sorted(context["chart"].board.neighbours[here], key=names.province) if here else []
    orders = [Order("stand"), Order("capture")] if here else [Order("return")]
    orders += [Order("capture_move", to) for to in near] + [Order("move", to) for to in near]
    orders += [planned] if planned and planned not in orders else []
    return mark_safe(
        "".join(
            f'<option value="{each.command} {each.to or ""}"{" selected" * (each == planned)}>'
            f"{escape(names.order(each))}</option>"
            for each in orders
        )
    )


@register.filter
def homeland(provinces: list[MapProvince], faction: str) -> list[MapProvince]:
    return [province for province in provinces if province.home == faction]


@register.filter
def arms(faction: Faction) -> Arms:
    return Arms.of(faction)
