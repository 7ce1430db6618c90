"""What people write for a faction or a role."""

import re
from collections.abc import Mapping
from typing import Literal

from campaigns.rules.words import folded, letters

PlayerRole = Literal["overlord", "messenger", "warlord"]

_NICKNAMES = {
    "deverenians": ["dev", "deverenia", "deveranian", "deverinian"],
    "dwarves": ["dwarf", "dwarven", "dwarvish", "dwarfish"],
    "elves": ["elf", "elven", "elvish", "elfish"],
    "free-kingdoms": ["freek", "fk", "free", "freekingdomer"],
    "mercenaries": ["merc", "mercenary"],
    "nothrog": ["throg", "noth"],
}
_ROLES: dict[str, PlayerRole] = {
    "overlord": "overlord",
    "ol": "overlord",
    "messenger": "messenger",
    "msgr": "messenger",
    "warlord": "warlord",
    "wl": "warlord",
}
_NOTHING = re.compile(r"[-–—?]*|n/a|none|null|tb[acd]", re.IGNORECASE)


def words(text: str) -> list[str]:
    """Splits text into words in lower case, without accents or punctuation."""
    return [letters(word) for word in re.findall(r"[^\W_]+", folded(text[:200]))]


def is_nothing(cell: str) -> bool:
    return bool(_NOTHING.fullmatch(cell))


class Factions:
    """A map's own ids and names come before any looser spelling."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self.names = names
        self._exact: dict[str, set[str]] = {}
        self._loose: dict[str, set[str]] = {}
        for faction, name in names.items():
            self._exact.setdefault(folded(name), set()).add(faction)
            for spelling in (faction, name, *_NICKNAMES.get(faction, ())):
                self._loose.setdefault(_stem(spelling), set()).add(faction)

    def find(self, cell: str) -> str | None:
        by_id = {cell} & self.names.keys()
        for found in self._exact.get(folded(cell), ()), by_id, self._loose.get(_stem(cell), ()):
            if len(found) == 1:
                return next(iter(found))
        return None


def roles(cell: str) -> list[PlayerRole] | None:
    """None for what is no role. Only Overlord and Messenger go together."""
    parts = re.split(r"[/&+,;]|\band\b", folded(cell))
    stems = {_stem(part).rstrip("0123456789") for part in parts} - {""}
    if stems in ({"overlord", "messenger"}, {"overlordmessenger"}):
        return ["overlord", "messenger"]
    if len(stems) == 1 and (role := _ROLES.get(stems.pop())):
        return [role]
    return None


def _stem(text: str) -> str:
    stem = "".join(word for word in words(text) if word not in ("the", "team"))
    return stem.removesuffix("s") or text
