"""What one faction sees of a fogged map (V3)."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from campaigns.rules.board import Board
from campaigns.rules.events import Event, Kind
from campaigns.rules.war import War


def watched(war: War, board: Board, faction: str | None) -> frozenset[str]:
    """The provinces in which it sees armies. A wall, of no faction, has none."""
    held = {province for province, holder in war.control.items() if holder == faction}
    own = {a.province for a in war.armies.values() if a.faction == faction and a.province}
    return frozenset(held.union(own, *(board.neighbours[province] for province in own)))


def watched_by_all(war: War, board: Board) -> dict[str, list[str]]:
    return {faction: sorted(watched(war, board, faction)) for faction in sorted(war.factions)}


def as_seen(war: War, provinces: Collection[str], faction: str | None) -> War:
    """The war without the armies that stand unseen, and without others' battles."""
    seen = {a.id: a for a in war.armies.values() if a.province is None or a.province in provinces}
    own = tuple(b for b in war.battles if faction in war.sides(b.armies))
    return replace(war, armies=seen, battles=own)


@dataclass(frozen=True)
class Watch:
    """What a faction could see just before something happened, and just after."""

    own: Collection[str]
    """Its armies."""
    before: Collection[str]
    after: Collection[str]

    def seen(self, events: Iterable[Event]) -> Iterator[Event]:
        """Those that show on the map, without any part that lay in the fog."""
        for event in events:
            if shown := self._part_seen(event):
                yield shown

    def _part_seen(self, event: Event) -> Event | None:
        own = event.army in self.own
        start = event.province if own or event.province in self.before else None
        match event.kind:
            case Kind.MOVED | Kind.RETREATED:
                end = event.to if own or event.to in self.after else None
                return replace(event, province=start, to=end) if start or end else None
            case Kind.CAPTURED | Kind.CLAIMED | Kind.OCCUPIED | Kind.TAKEN | Kind.FORTIFIED:
                return Event(
                    event.kind, start and event.army, event.province, None, None, event.faction
                )
            case Kind.RETURNED | Kind.ARRIVED | Kind.RAISED:
                return event if own or event.province in self.after else None
            case Kind.PACT_BROKEN | Kind.PACT_TRAMPLED | Kind.SCORE_REACHED:
                return event
            case Kind.SWAP_WON:
                return event if own or event.other in self.own else None
        return None
