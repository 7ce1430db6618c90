"""A duel between Ann, who goes first, and Bo."""

from datetime import UTC, datetime, timedelta

import pytest

from battles.games.dice import Cup
from battles.games.protocol import Illegal, Step
from battles.games.warrior_duels import GAME
from battles.games.warrior_duels.body import ATTRIBUTES, zones_of

ANN, BO = 0, 1
HEAD, UPPER, TORSO, FEET = (zones_of(area) for area in ("head", "upper", "torso", "feet"))


class AnnFirst(Cup):
    def pick(self, items):
        return ANN if items == [ANN, BO] else super().pick(items)


class Duelling:
    def __init__(self, dice=None):
        self.dice, self.now = dice or AnnFirst("seed"), datetime(2030, 1, 1, tzinfo=UTC)
        self.state, self.lines = GAME.start(self._step(ANN)), []

    def _step(self, player, override=None):
        return Step(player, ["Ann", "Bo"], self.dice, self.now, override)

    def play(self, player, /, type, override=None, **fields):
        step = self._step(player, override)
        self.state = GAME.apply(self.state, GAME.read_move({"type": type} | fields), step)
        self.lines += step.lines
        return step

    def refuses(self, rule, player, /, type, **fields):
        before = self.state.model_dump()
        with pytest.raises(Illegal) as refusal:
            self.play(player, type, **fields)
        assert refusal.value.rule == rule
        assert self.state.model_dump() == before
        return refusal.value

    def ready(self, player, points=(10, 10, 10), **fields):
        self.play(player, "ready", **dict(zip(ATTRIBUTES, points, strict=True)), **fields)

    def attack(self, zones, damage, **fields):
        return self.play(self.go.player, "attack", zones=zones, damage=damage, **fields)

    def defend(self, zones, *against, **fields):
        return self.play(self.go.player, "defend", zones=zones, against=against, **fields)

    def end_turn(self):
        player = self.go.player
        if cards := self.warrior(player).to_draw:
            self.play(player, "draw", cards=cards)
        return self.play(player, "end-turn")

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    @property
    def go(self):
        return self.state.go

    def warrior(self, player):
        return self.state.warriors[player]

    def points(self, player):
        return tuple(self.warrior(player).points.values())

    def view(self, player):
        return GAME.briefing(self.state, player)

    def log(self, player):
        return [line.text for line in self.lines if line.only in (None, player)]


def begun(ann=(10, 10, 10), bo=(10, 10, 10), **bo_fields):
    duel = Duelling()
    duel.ready(ANN, ann)
    duel.ready(BO, bo, **bo_fields)
    return duel


def bo_faces(*attacks, **setup):
    """Bo's first turn, with a chain of (zones, damage, other fields) against him."""
    duel = begun(**setup)
    for zones, damage, *fields in attacks:
        duel.attack(zones, damage, cost=0, **(fields[0] if fields else {}))
    duel.end_turn()
    return duel
