"""A bot that strikes when it can, guards its General, and otherwise advances with some care."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from battles.games.dice import Cup
from battles.games.generals import board
from battles.games.generals.battle import Attack, EndTurn, March, Promote
from battles.games.generals.setup import Muster, Place
from battles.games.generals.state import Field
from battles.games.generals.troops import FOLLOWERS, Kind, Stat
from battles.games.generals.view import Figure, View
from battles.games.protocol import Move

CAUTION = 60
"""How often, in percent, it keeps out of a deadly square. Two that always did would never meet."""
ALARM_DISTANCE = 5
FAR = board.SIZE**2


def choose(view: View, dice: Cup) -> Move[Field]:
    if view.stage == "muster":
        return _muster(view.points, dice)
    if view.stage == "placing":
        return _place(view, dice)
    if view.promotions:
        return Promote(stat=_promotion(view))
    plan = _Plan(
        own=[piece for piece in view.pieces if piece.owner == view.me],
        rivals=[piece for piece in view.pieces if piece.owner != view.me],
        prizes=[s for s, p in board.resource_squares(len(view.out)).items() if p != view.me],
    )
    options = list(plan.strikes()) or list(plan.advances(dice.chance(CAUTION)))
    return max(dice.shuffled(options), key=lambda option: option[0])[1] if options else EndTurn()


def _muster(points: int, dice: Cup) -> Muster:
    army: list[Kind] = []
    while points and len(army) < len(board.CORNERS[0]) - 1:
        troop = dice.pick([each for each in FOLLOWERS if each.cost <= points])
        army.append(troop.kind)
        points -= troop.cost
    return Muster.model_validate({"army": Counter(army)})


def _place(view: View, dice: Cup) -> Place:
    if "general" in view.reserve:
        return Place(kind="general", square=view.free_squares[0])
    return Place(kind=next(iter(view.reserve)), square=dice.pick(view.free_squares[-3:]))


def _promotion(view: View) -> Stat:
    piece = next(each for each in view.pieces if each.acting)
    liked: list[Stat] = ["movement", "health", "damage"]
    if piece.kind == "general" or piece.health <= 2:
        liked = ["health", "damage", "movement"]
    elif piece.damage < 2:
        liked = ["damage", "health", "movement"]
    return next(stat for stat in liked if stat in view.promotions)


Option = tuple[float, Move[Field]]


@dataclass(frozen=True)
class _Plan:
    own: list[Figure]
    rivals: list[Figure]
    prizes: list[str]

    def strikes(self) -> Iterator[Option]:
        """A piece that has begun to act goes first, since choosing another would finish it."""
        for piece in self.own:
            for rival in self.rivals:
                worth = self._worth(piece, rival) + 1000 * piece.acting
                if rival.square in piece.targets:
                    yield worth + 0.5, Attack(piece=piece.square, at=rival.square)
                elif piece.kind != "general" and not piece.targets:
                    beside = (s for s in piece.reach if s in board.BESIDE[rival.square])
                    yield from ((worth, March(piece=piece.square, to=s)) for s in beside)

    def advances(self, cautious: bool) -> Iterator[Option]:
        intruders = [rival for rival in self.rivals if self._threatens_general(rival)]
        quarry = [rival.square for rival in intruders or self.rivals]
        ways = board.routes(quarry, FAR, [rival.square for rival in self.rivals])
        away = {square: len(way) for square, way in ways.items()}
        for piece in (each for each in self.own if each.kind != "general"):
            for square in piece.reach:
                gain = away.get(piece.square, FAR) - away.get(square, FAR)
                gain += 2 * (square in self.prizes and piece.square not in self.prizes)
                if gain > 0 and not (cautious and self._deadly(piece, square)):
                    # Those in front go first, to make room for those behind.
                    yield gain - away.get(piece.square, 0), March(piece=piece.square, to=square)

    def _worth(self, piece: Figure, rival: Figure) -> float:
        kills = piece.damage >= rival.health
        prize = 100 if rival.kind == "general" else 10 + 20 * self._threatens_general(rival)
        return (prize + rival.damage) * (1 if kills else piece.damage / rival.health / 2)

    def _threatens_general(self, rival: Figure) -> bool:
        general = next(piece for piece in self.own if piece.kind == "general")
        return board.apart(rival.square, general.square) <= ALARM_DISTANCE

    def _deadly(self, piece: Figure, square: str) -> bool:
        near = (r for r in self.rivals if board.apart(r.square, square) <= r.movement + 1)
        return sum(rival.damage for rival in near) >= piece.health
