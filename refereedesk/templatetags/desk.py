"""The few things that every template needs. These are built in, so none has to load them."""

import json
from collections.abc import Mapping, Sized
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.maps.schema import MapProvince
from campaigns.people.seating import army_number, messenger_id, overlord_id
from campaigns.rules.narration import Line, Names
from campaigns.rules.orders import Order
from refereedesk.briefings.public import Table
from refereedesk.briefings.referee import Undoable

register = template.Library()
register.filter("overlord", overlord_id)
register.filter("messenger", messenger_id)


@register.simple_tag(takes_context=True)
def act(context: Context, kind: str, /, **fields: Any) -> SafeString:
    """The attribute that makes a button or a form send an action. See static/js/actions.js."""
    body = {"type": kind, "timeline": context["b"].timeline, **fields}
    return format_html('data-act="{}"', json.dumps(body, separators=(",", ":")))


@register.simple_tag(takes_context=True)
def tab(context: Context, page: str, label: str) -> SafeString:
    current = "page" if context["page"] == page else "false"
    address = f"{context['here']}{page}/" if page else context["here"]
    return format_html('<a href="{}" aria-current="{}">{}</a>', address, current, label)


@register.simple_tag
@lru_cache(maxsize=256)
def shield(faction: str) -> SafeString:
    return format_html(
        '<svg class="shield f-{0}" aria-hidden="true"><use href="#emblem-{0}"/></svg>', faction
    )


@register.simple_tag
@lru_cache(maxsize=256)
def emblem(faction: str) -> SafeString:
    return format_html(
        '<svg class="emblem f-{0}" aria-hidden="true"><use href="#emblem-{0}"/></svg>', faction
    )


@register.simple_tag(takes_context=True)
def army(context: Context, army_id: str) -> SafeString:
    """An army's shield and name, with its player's."""
    tag = context["b"].armies[army_id]
    return format_html(
        '<span class="army">{}<span><b>{}</b> <small>{}</small></span></span>',
        shield(tag.faction),
        context["names"].army(army_id),
        tag.player,
    )


@register.simple_tag
def map_state(
    control: Mapping[str, str], positions: Mapping[str, str | None] | None = None
) -> SafeString:
    armies = [
        {"id": a, "faction": _faction_of(a), "number": army_number(a), "province": province}
        for a, province in (positions or {}).items()
        if province
    ]
    state = json.dumps({"control": control, "armies": armies}, separators=(",", ":"))
    return format_html('data-state="{}"', state)


@register.simple_tag
def at(moment: datetime, style: str = "seconds") -> SafeString:
    """A time, as the reader's own device tells it."""
    return format_html('<local-time at="{}" show="{}"></local-time>', moment.isoformat(), style)


@register.filter
def iso(moment: datetime | None) -> str:
    return moment.isoformat() if moment else ""


@register.filter
def plus_minutes(moment: datetime, minutes: int) -> datetime:
    return moment + timedelta(minutes=minutes)


@register.filter
def duration(seconds: int) -> str:
    for unit, length in ("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1):
        if seconds % length == 0:
            return f"{seconds // length} {unit}{'' if seconds == length else 's'}"
    return ""


@register.filter
def get(mapping: Mapping[str, Any] | None, key: str) -> Any:
    return mapping.get(key) if mapping else None


@register.filter
def homeland(provinces: list[MapProvince], faction: str) -> list[MapProvince]:
    return [province for province in provinces if province.home == faction]


@register.filter
def tables_of(tables: list[Table], faction: str) -> list[Table]:
    return [table for table in tables if faction in map(_faction_of, table.armies)]


@register.filter
def armies_of(by_army: Mapping[str, Any], faction: str) -> dict[str, Any]:
    return {army: value for army, value in by_army.items() if _faction_of(army) == faction}


@register.filter
def about(lines: list[Line], army_id: str) -> list[Line]:
    return [line for line in lines if army_id in line.armies]


@register.filter
def public(changes: list[Undoable]) -> list[Undoable]:
    return [change for change in changes if change.discreet]


def _faction_of(army_id: str) -> str:
    return army_id.rpartition("-")[0]


@register.filter
def minutes(seconds: int) -> str:
    return f"{seconds / 60:.2f}".rstrip("0").rstrip(".")


@register.filter(name="any")
def any_at_all(items: Sized) -> bool:
    return len(items) > 0


@register.filter
def up_to(last: int) -> range:
    return range(last + 1)


@register.filter
def spaced(code: str) -> str:
    return f"{code[:5]} {code[5:]}"


@register.filter
def province_name(province: str | None, names: Names) -> str:
    return names.province(province)


@register.filter
def faction_name(faction: str | None, names: Names) -> str:
    return names.faction(faction)


@register.filter
def army_name(army_id: str | None, names: Names) -> str:
    return names.army(army_id)


@register.filter
def order_text(order: Order, names: Names) -> str:
    return names.order(order)
