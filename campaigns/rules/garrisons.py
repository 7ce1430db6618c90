"""Where garrisons may stand (G1), and a fair choice of places for them."""

from collections.abc import Iterator, Mapping, Sequence

from campaigns.rules.board import Board
from campaigns.rules.errors import BadInput
from campaigns.rules.orders import require_province
from campaigns.rules.war import Garrison

Distances = Mapping[str, int]

USUAL_POINTS = 2
NEAREST = 24
"""How many of the neutral provinces round a Capitol are considered."""
KINDS_TRIED = 6


def check_place(
    board: Board, control: Mapping[str, str], others: Sequence[Garrison], province: str
) -> None:
    require_province(board, province)
    if province in control:
        raise BadInput(
            "not_neutral", f"A garrison needs a province that nobody controls, unlike '{province}'."
        )
    if any(other.province == province for other in others):
        raise BadInput("shared_province", f"'{province}' has a garrison already.")


def fair_places(board: Board, factions: Sequence[str]) -> list[str]:
    """One neutral province for each faction, as far as the map has them.

    Of several layouts, it takes the one that looks most alike from every Capitol, and then the
    nearest. On a symmetric map that is the same province of each sector.
    """
    away = [board.distances(board.capitols[faction]) for faction in sorted(factions)]
    neutral = sorted(p.id for p in board.provinces.values() if p.home not in factions)
    if len(neutral) <= len(away):
        return neutral
    nearby = [sorted(neutral, key=own.__getitem__)[:NEAREST] for own in away]
    layouts = [_layout(away, nearby, distance) for distance in range(1, 6)]
    for alike in list(_alike(board, away, neutral))[:KINDS_TRIED]:
        layouts.append(_layout(away, [alike] * len(away), 0))
    return min(layouts, key=lambda places: _unevenness(board, away, places))


def _alike(board: Board, away: Sequence[Distances], neutral: list[str]) -> Iterator[list[str]]:
    """Groups of provinces that lie alike, with enough for every faction. The nearest come first."""
    groups: dict[tuple[object, ...], list[str]] = {}
    for province in neutral:
        near = board.neighbours[province]
        homes = sum(board.provinces[each].home is not None for each in near)
        lie = sorted(own[province] for own in away)
        key = (tuple(lie), len(near), homes, board.provinces[province].value)
        groups.setdefault(key, []).append(province)
    return (groups[key] for key in sorted(groups) if len(groups[key]) >= len(away))


def _layout(away: Sequence[Distances], choices: Sequence[list[str]], distance: int) -> list[str]:
    """Each faction in turn takes a place about that far away, and far from its rivals."""
    chosen: list[str] = []
    for own, places in zip(away, choices, strict=True):
        misses = {p: abs(own[p] - distance) for p in places if p not in chosen}
        least = min(misses.values())
        best = (place for place, miss in misses.items() if miss == least)
        rivals = [other for other in away if other is not own]
        chosen.append(max(best, key=lambda p: min((other[p] for other in rivals), default=0)))
    return chosen


def _unevenness(board: Board, away: Sequence[Distances], places: list[str]) -> tuple[float, ...]:
    """How the factions' nearest garrisons differ, and their second nearest, and so on."""
    views = [sorted(own[place] for place in places) for own in away]
    gaps = sum(1 / min(rank) - 1 / max(rank) for rank in zip(*views, strict=True))
    kinds = {(board.provinces[place].value, len(board.neighbours[place])) for place in places}
    return gaps, len(kinds), sum(map(sum, views))
