"""Where a team's armies should go. Pure: it sees what an Overlord sees, and no more."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from campaigns.rules.board import Board
from campaigns.rules.orders import Order
from campaigns.rules.scoring import RIVAL_CAPITOL_POINTS

THREAT_DISTANCE = 2
FAR = 10_000


@dataclass(frozen=True)
class Outlook:
    faction: str
    factions: Sequence[str]
    control: Mapping[str, str]
    own: Mapping[str, str]
    """Where each of the team's armies that can move stands."""
    rivals: Sequence[str]
    """Where each rival army stands."""
    turns_left: int
    """This one included."""


class Strategist:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._distances: dict[str, dict[str, int]] = {}

    def distances(self, province: str) -> dict[str, int]:
        if province not in self._distances:
            self._distances[province] = self.board.distances(province)
        return self._distances[province]

    def place(self, faction: str, armies: Sequence[str], rng: Random) -> dict[str, str]:
        """Frontier provinces first, since land is won by those who reach it early."""
        homeland = self.board.homeland(faction)
        frontage = {
            p: len(self.board.neighbours[p] - set(homeland)) + rng.random() for p in homeland
        }
        best = sorted(homeland, key=frontage.__getitem__, reverse=True)
        return {army: best[index % len(best)] for index, army in enumerate(armies)}

    def plan(self, view: Outlook, rng: Random) -> dict[str, Order]:
        goals = {}
        if guard := self._guard(view, rng):
            goals[guard] = self.board.capitols[view.faction]
        taken = {*view.own.values(), *goals.values()}
        armies = [army for army in view.own if army not in goals]
        rng.shuffle(armies)
        worth = self._worth(view)
        for army in armies:
            goals[army] = self._goal(view.own[army], worth, taken, view.turns_left, rng)
            taken.add(goals[army])
        return {army: self._order(view, army, goal, rng) for army, goal in goals.items()}

    def _guard(self, view: Outlook, rng: Random) -> str | None:
        """The nearest army goes home when the Capitol is lost, or a rival is close to it."""
        capitol = self.board.capitols[view.faction]
        away = self.distances(capitol)
        nearest_rival = min((away[province] for province in view.rivals), default=FAR)
        safe = nearest_rival > min(THREAT_DISTANCE, view.turns_left)
        if not view.own or (safe and view.control.get(capitol) == view.faction):
            return None
        return min(view.own, key=lambda army: away[view.own[army]] + rng.random())

    def _worth(self, view: Outlook) -> dict[str, float]:
        worth = {}
        for province in self.board.provinces.values():
            holder = view.control.get(province.id)
            if holder != view.faction:
                prize = province.capitol and province.home in view.factions
                worth[province.id] = RIVAL_CAPITOL_POINTS if prize else 1.25 if holder else 1.0
        for occupied in set(view.rivals) & worth.keys():
            worth[occupied] *= 0.8
        return worth

    def _goal(
        self, here: str, worth: Mapping[str, float], taken: set[str], turns_left: int, rng: Random
    ) -> str:
        away = self.distances(here)
        appeal = {
            province: value * rng.uniform(0.75, 1.25) / away[province]
            for province, value in worth.items()
            if province not in taken and 0 < away[province] <= turns_left
        }
        return max(appeal, key=appeal.__getitem__, default=here)

    def _order(self, view: Outlook, army: str, goal: str, rng: Random) -> Order:
        here = view.own[army]
        capture = view.control.get(here) != view.faction
        if goal == here:
            return Order("capture" if capture else "stand")
        away = self.distances(goal)
        step = min(
            sorted(self.board.neighbours[here]),
            key=lambda p: (away[p], view.control.get(p) == view.faction, rng.random()),
        )
        return Order("capture_move" if capture else "move", step)
