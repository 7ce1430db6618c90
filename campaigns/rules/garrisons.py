"""Where garrisons may stand (G1), and a fair choice of places for them."""

from collections.abc import Mapping, Sequence

from campaigns.rules.board import Board
from campaigns.rules.errors import BadInput
from campaigns.rules.orders import require_province
from campaigns.rules.war import Garrison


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

    Each lies at the same distance from its faction's Capitol, where that can be, and otherwise as
    far from the other Capitols as it can.
    """
    away = {faction: board.distances(board.capitols[faction]) for faction in sorted(factions)}
    neutral = sorted(p.id for p in board.provinces.values() if p.home not in factions)
    far = len(board.provinces)

    def choice(distance: int) -> tuple[int, list[str]]:
        chosen: list[str] = []
        misses = 0
        for own in away.values():

            def misfit(province: str, own: Mapping[str, int] = own) -> tuple[int, int]:
                rivals = (d.get(province, far) for d in away.values() if d is not own)
                return abs(own.get(province, far) - distance), -min(rivals, default=0)

            if best := min((p for p in neutral if p not in chosen), key=misfit, default=None):
                chosen.append(best)
                misses += misfit(best)[0]
        return misses, chosen

    return min(map(choice, range(1, 6)), key=lambda each: each[0])[1]
