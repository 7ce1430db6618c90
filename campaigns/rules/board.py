"""The map as the rules see it: provinces and borders, with no drawing."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Province:
    id: str
    home: str | None = None
    capitol: bool = False
    value: int = 1
    bonus: int = 0
    """L1: what it adds to the size of its holder's armies."""


@dataclass(frozen=True)
class Board:
    provinces: Mapping[str, Province]
    neighbours: Mapping[str, frozenset[str]]
    capitols: Mapping[str, str]
    """Each faction's Capitol, absent factions' too."""

    @classmethod
    def of(cls, provinces: Iterable[Province], borders: Iterable[tuple[str, str]]) -> "Board":
        by_id = {province.id: province for province in provinces}
        neighbours: dict[str, set[str]] = {province: set() for province in by_id}
        for one, other in borders:
            neighbours[one].add(other)
            neighbours[other].add(one)
        return cls(
            provinces=by_id,
            neighbours={province: frozenset(near) for province, near in neighbours.items()},
            capitols={p.home: p.id for p in by_id.values() if p.capitol and p.home},
        )

    def homeland(self, faction: str) -> list[str]:
        return [province.id for province in self.provinces.values() if province.home == faction]

    def distances(self, start: str) -> dict[str, int]:
        """Moves from `start` to every province that can be reached."""
        found = {start: 0}
        queue = deque([start])
        while queue:
            province = queue.popleft()
            for near in self.neighbours[province] - found.keys():
                found[near] = found[province] + 1
                queue.append(near)
        return found
