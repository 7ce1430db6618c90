"""A duel in Ann's second turn, with whatever cards a test needs."""

from datetime import UTC, datetime, timedelta

import pytest

from battles.games.dice import Cup
from battles.games.protocol import Illegal, Step
from battles.games.warrior_duels.body import ATTRIBUTES
from battles.games.warrior_duels_house import GAME
from battles.games.warrior_duels_house.state import Go

ANN, BO = 0, 1
PLAIN = "lagertha"
"""Her ability does nothing until it is tapped."""


class Arena:
    def __init__(self, ann=PLAIN, bo=PLAIN, timer=0):
        self.dice, self.now, self.log = Cup("arena"), datetime(2030, 1, 1, tzinfo=UTC), []
        self.state = GAME.start(Step(ANN, ["Ann", "Bo"], self.dice))
        self.do(ANN, "timer", seconds=timer)
        self.do(ANN, "choose", warrior=ann)
        self.do(BO, "choose", warrior=bo)
        self.state.go = Go.begun(2, ANN, timer, self.now)
        for player in ANN, BO:
            self.set_points(player, 9, 9, 9)
            self.hold(player, "chest-attack")

    def do(self, player, kind, /, **fields):
        step = Step(player, ["Ann", "Bo"], self.dice, self.now)
        self.state = GAME.apply(self.state, GAME.read_move({"type": kind, **fields}), step)
        self.log += [line.text for line in step.lines]

    def refused(self, player, kind, /, **fields):
        """Gives the rule's name."""
        with pytest.raises(Illegal) as refusal:
            self.do(player, kind, **fields)
        return refusal.value.rule

    def hold(self, player, *cards):
        self.warrior(player).hand = list(cards)

    def play(self, *cards, **fields):
        """For the player whose turn it is, who is handed each card first."""
        for card in cards:
            self.warrior(self.mover).hand.append(card)
            self.do(self.mover, "play", card=card, **fields)

    def cannot_play(self, card, **fields):
        self.warrior(self.mover).hand.append(card)
        return self.refused(self.mover, "play", card=card, **fields)

    def end(self, turns=1):
        for _ in range(turns):
            self.do(self.mover, "end-turn", draw=0)

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    @property
    def mover(self):
        return self.state.go.player

    def warrior(self, player):
        return self.state.warriors[player]

    def points(self, player):
        return tuple(self.warrior(player).points[each] for each in ATTRIBUTES)

    def set_points(self, player, *points):
        self.warrior(player).points = dict(zip(ATTRIBUTES, points, strict=True))

    def through(self, player):
        """What is left of each attack on them."""
        return [attack.through for attack in self.warrior(player).incoming]

    def view(self, player):
        return GAME.briefing(self.state, player)

    def held(self, player, card):
        return next(each for each in self.view(player).hand if each.face.id == card)
