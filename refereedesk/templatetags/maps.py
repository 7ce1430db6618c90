"""What templates need to show a map, and to plan on it. These are built in too."""

from collections.abc import Mapping

from django import template
from django.template import Context
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from pydantic_core import to_json

from campaigns.maps.schema import Faction, MapProvince
from campaigns.rules.orders import Order
from refereedesk.briefings.public import ArmyTag
from refereedesk.briefings.story import Story
from refereedesk.map_library.arms import Arms

register = template.Library()


@register.simple_tag
def map_state(
    tags: Mapping[str, ArmyTag],
    control: Mapping[str, str],
    positions: Mapping[str, str | None] | None = None,
    story: Story | None = None,
    plan: Mapping[str, Order] | None = None,
) -> SafeString:
    """What a `war-map` shows. See docs/maps.md."""
    standing = {army: at for army, at in (positions or {}).items() if at}
    state: dict[str, object] = {
        "control": control,
        "armies": [
            {"id": army, "faction": tags[army].faction, "number": tags[army].number, "province": at}
            for army, at in standing.items()
        ],
    }
    if story:
        shown = "turn", "marches", "contested", "threatened"
        state["story"] = {name: getattr(story, name) for name in shown}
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
