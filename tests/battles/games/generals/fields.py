"""Games of Generals, from their start or from a position that a test lays out."""

import pytest

from battles.games.dice import Cup
from battles.games.generals import GAME
from battles.games.protocol import Illegal, Step
from tests.support.games import NAMES

ANN, BO, CY, DI = range(4)


class Loaded(Cup):
    """Gives these rolls first."""

    def __init__(self, *rolls):
        super().__init__("loaded")
        self.rolls = list(rolls)

    def roll(self, sides=6):
        return self.rolls.pop(0) if self.rolls else super().roll(sides)


class Table:
    def __init__(self, players=2, dice=None):
        self.names, self.dice, self.log = NAMES[:players], dice or Loaded(), []
        self.state = GAME.start(Step(ANN, self.names, self.dice))

    def play(self, player, type, /, **fields):
        step = Step(player, self.names, self.dice)
        self.state = GAME.apply(self.state, GAME.read_move({"type": type, **fields}), step)
        self.log += [line.text for line in step.lines]

    def refusal(self, player, type, /, **fields):
        before = self.state.model_dump()
        with pytest.raises(Illegal) as refusal:
            self.play(player, type, **fields)
        assert self.state.model_dump() == before
        return refusal.value.message

    def concede(self, player):
        GAME.retire(self.state, Step(player, self.names, self.dice))

    def __getitem__(self, square):
        return self.state.at(square)

    def numbers(self, square):
        """Movement, Damage, Health and full Health."""
        piece = self[square]
        return piece.movement, piece.damage, piece.health, piece.full_health

    def view(self, player):
        return GAME.briefing(self.state, player)

    def draws(self):
        return sum(" draws " in line for line in self.log)


def battle(*armies, deck=(), alone=()):
    """Ann's turn. An army is like "scout e5, tank d4".

    Unless its player is in `alone`, it also has a Grunt at home, which keeps both the army and its
    turn from ending. A General that is not named stands in the very corner.
    """
    table = Table(len(armies))
    state = table.state
    state.stage, state.deck = "battle", list(deck)
    for player, army in enumerate(armies):
        corner, _, _, spare, *_ = state.free_starting_squares(player)
        state.armies[player].mustered = True
        for piece in filter(None, army.split(",")):
            state.enlist(player, *piece.split())
        if "general" not in army:
            state.enlist(player, "general", corner)
        if player not in alone:
            state.enlist(player, "grunt", spare)
    return table
