"""The three sizes of event that are measured, and what each should achieve."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Size:
    title: str
    campaigns: int
    map: str | dict[str, Any]
    armies: int
    """Of each faction."""
    turn_seconds: int
    """Just long enough to ring a bell and be paused again."""
    bells: int
    bell_target: str
    receipt_target: str
    rules_target: str
    memory_target: str


def ring_map(factions: int, home: int, between: int) -> dict[str, Any]:
    """One road round the world: a homeland, a stretch of neutral land, the next homeland."""
    provinces: list[dict[str, Any]] = []
    for faction in (f"house{number}" for number in range(1, factions + 1)):
        for place in range(home + between):
            homeland = {"home": faction, "capitol": place == home // 2} if place < home else {}
            provinces.append({"id": f"{faction}-field{place}", **homeland})
    ids = [province["id"] for province in provinces]
    borders = list(zip(ids, [*ids[1:], ids[0]], strict=True))
    return {"name": "The Ring", "provinces": provinces, "borders": borders}


USUAL = Size("Usual", 1, "accordlands", 3, 2, 30, "100 ms (250)", "15 ms", "1 ms", "150 MB")
SIZES = {
    "usual": USUAL,
    "ten": Size(
        "Ten times", 1, ring_map(12, 15, 2), 15, 3, 7, "700 ms", "25 ms", "10 ms", "250 MB"
    ),
    "twenty": Size("20 campaigns", 20, "accordlands", 3, 5, 5, "1500 ms", "25 ms", "", "300 MB"),
}
