"""What a bell did to the map, one line for each army."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.rules.events import Event, Kind
from refereedesk.briefings.sources import Sources

# What the map shows anyway, most notable first. Failed orders and dice are the referee's.
HEADLINES: dict[Kind, str] = {
    Kind.CAPTURED: "{faction} take {province}",
    Kind.TAKEN: "{faction} take {province}",
    Kind.CLAIMED: "{faction} claim {province}",
    Kind.OCCUPIED: "{faction} claim {province}",
    Kind.RAISED: "{army} is raised in {province}",
    Kind.FORTIFIED: "{faction} fortify {province}",
    Kind.RETURNED: "{army} returns in {province}",
    Kind.ARRIVED: "{army} arrives in {province}",
    Kind.SWAP_WON: "{army} stops {other} in {to}",
    Kind.RETREATED: "{army} retreats to {to}",
    Kind.MOVED: "{army} marches to {to}",
}
INTO_THE_FOG = "{army} leaves {province}"


@dataclass(frozen=True)
class Headline:
    kind: Kind
    faction: str
    army: str
    """Empty if it stood in the fog."""
    province: str
    text: str


def headlines(events: Iterable[Event], sources: Sources) -> list[Headline]:
    rank = {kind: place for place, kind in enumerate(HEADLINES)}

    def notability(event: Event) -> tuple[bool, int, str, str]:
        capitol_falls = event.faction and sources.map.board.provinces[event.province or ""].capitol
        return not capitol_falls, rank[event.kind], event.army or "", event.province or ""

    shown = sorted((event for event in events if event.kind in HEADLINES), key=notability)
    told: dict[str, Headline] = {}
    for each in (headline(event, sources) for event in shown):
        told.setdefault(each.text, each)  # Two armies may capture one province.
    return list(told.values())


def headline(event: Event, sources: Sources) -> Headline:
    army, names, sentence = event.army or "", sources.names, HEADLINES[event.kind]
    faction = event.faction or sources.state.armies[army].faction
    text = (INTO_THE_FOG if "{to}" in sentence and not event.to else sentence).format(
        faction=names.faction(faction),
        army=names.army(army),
        other=names.army(event.other),
        province=names.province(event.province),
        to=names.province(event.to),
    )
    return Headline(event.kind, faction, army, event.to or event.province or "", text)
