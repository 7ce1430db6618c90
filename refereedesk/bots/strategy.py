"""Where a team's armies should go. Pure: it sees what an Overlord sees, and no more."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from campaigns.rules.board import Board
from campaigns.rules.options import Options
from campaigns.rules.orders import Order

THREAT_DISTANCE = 2
FAR = 10_000
DENIAL = 0.25
"""What a rival's loss of a point is worth, beside a point of one's own."""
CHANCE_TO_WIN = 0.5
CHANCE_TO_MEET = 0.5
CHANCE_TO_FORTIFY = 0.3
CHANCE_TO_SUPPORT = 0.5
WORTH_OF_A_WHOLE_ARMY = 10
"""In points: what a province would be worth besides, if its bonus doubled an army's size."""


@dataclass(frozen=True)
class Outlook:
    faction: str
    factions: Sequence[str]
    control: Mapping[str, str]
    own: Mapping[str, str]
    """Where each of the team's armies that can move stands."""
    rivals: Sequence[str]
    """Where each rival army stands, of those that the team can see."""
    turns_left: int
    """This one included."""
    options: Options = field(default_factory=Options)
    overlords: Sequence[str] = ()
    """Where those of the `rivals` stand that an Overlord leads."""
    garrisons: Mapping[str, int] = field(default_factory=dict)
    """What each living one is worth, by province."""
    allies: Sequence[str] = ()
    forts: Sequence[str] = ()

    def may_take(self, province: str) -> bool:
        holder = self.control.get(province)
        return holder != self.faction and holder not in self.allies


@dataclass(frozen=True)
class Worth:
    """The points that a march to each province may be expected to bring."""

    land: Mapping[str, float]
    """Each time that land is scored."""
    battles: Mapping[str, float]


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
            goals[army] = self._goal(view, view.own[army], worth, taken, rng)
            taken.add(goals[army])
        orders = {army: self._order(view, army, goal, rng) for army, goal in goals.items()}
        for army in orders if view.options.army_size else ():
            orders[army] = self._holding(view, army, orders, rng) or orders[army]
        return orders

    def _holding(
        self, view: Outlook, army: str, orders: Mapping[str, Order], rng: Random
    ) -> Order | None:
        """An army may stay to support a team-mate's attack, or to build a fort beside a rival."""
        here, options = view.own[army], view.options
        if orders[army].to in view.rivals or view.turns_left == 1:
            return None
        near = self.board.neighbours[here].intersection(view.rivals)
        may_build = (
            options.size_fortified
            and view.control.get(here) == view.faction
            and here not in view.forts
        )
        attacked = near.intersection(order.to for order in orders.values())
        if attacked and options.size_support and rng.random() < CHANCE_TO_SUPPORT:
            return Order("fortify" if may_build else "capture" if view.may_take(here) else "stand")
        idle = not orders[army].moves
        if may_build and (idle or (near and rng.random() < CHANCE_TO_FORTIFY)):
            return Order("fortify")
        return None

    def _guard(self, view: Outlook, rng: Random) -> str | None:
        """The nearest army goes home when the Capitol is lost, or a rival is close to it."""
        if not view.options.capitol_to_win:
            return None
        capitol = self.board.capitols[view.faction]
        away = self.distances(capitol)
        nearest_rival = min((away[province] for province in view.rivals), default=FAR)
        safe = nearest_rival > min(THREAT_DISTANCE, view.turns_left)
        if not view.own or (safe and view.control.get(capitol) == view.faction):
            return None
        return min(view.own, key=lambda army: away[view.own[army]] + rng.random())

    def _worth(self, view: Outlook) -> Worth:
        options = view.options
        land = self._land(view)
        for occupied in set(view.rivals) & land.keys():
            land[occupied] *= 0.8
        bounties = dict.fromkeys(view.rivals, options.points_win)
        bounties |= dict.fromkeys(view.overlords, options.points_overlord)
        battles = {p: points * CHANCE_TO_MEET * CHANCE_TO_WIN for p, points in bounties.items()}
        for province, points in view.garrisons.items():
            land[province] = land.get(province, 0) * CHANCE_TO_WIN
            battles[province] = points * CHANCE_TO_WIN
        battles = {province: points for province, points in battles.items() if points}
        return Worth(land | {p: 0 for p in battles if p not in land}, battles)

    def _land(self, view: Outlook) -> dict[str, float]:
        options, land = view.options, dict[str, float]()
        for province in self.board.provinces.values():
            holder = view.control.get(province.id)
            if not view.may_take(province.id):
                continue
            if not (province.capitol and province.home in view.factions):
                land[province.id] = province.value * (1 + DENIAL if holder else 1)
            elif province.home != view.faction or options.capitol_to_win:
                land[province.id] = options.points_capitol
            else:
                land[province.id] = province.value + DENIAL * options.points_capitol
            if options.army_size:
                land[province.id] += WORTH_OF_A_WHOLE_ARMY * province.bonus / options.army_size
        return land

    def _goal(self, view: Outlook, here: str, worth: Worth, taken: set[str], rng: Random) -> str:
        away, turns_left = self.distances(here), view.turns_left
        each_turn = view.options.score_land == "each_turn"
        appeal = {}
        for province, points in worth.land.items():
            moves = away[province]
            if province in taken or not 0 < moves <= turns_left:
                continue
            if moves < turns_left:
                points *= turns_left - moves if each_turn else 1
                points += worth.battles.get(province, 0)
            elif province in view.garrisons:  # No battle follows the last bell.
                continue
            appeal[province] = points * rng.uniform(0.75, 1.25) / moves
        return max(appeal, key=appeal.__getitem__, default=here)

    def _order(self, view: Outlook, army: str, goal: str, rng: Random) -> Order:
        here = view.own[army]
        capture = view.may_take(here)
        if goal == here:
            return Order("capture" if capture else "stand")
        away = self.distances(goal)
        step = min(
            sorted(self.board.neighbours[here]),
            key=lambda p: (
                away[p],
                p in view.garrisons,
                view.control.get(p) == view.faction,
                rng.random(),
            ),
        )
        return Order("capture_move" if capture else "move", step)
