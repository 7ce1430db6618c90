"""A game of Warlord Protocol for a test, in which player 0 goes first."""

import pytest

from battles.games.dice import Cup
from battles.games.protocol import Illegal, Step
from battles.games.warlord_protocol import GAME

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
WARLORDS = ["Amirah", "Simon", "Karia", "Ayden", "Adara", "Irvine"]
ANN, BO, CY, DI = range(4)


class Table:
    def __init__(self, players=2):
        self.names, self.log = NAMES[:players], []
        self.state = GAME.start(Step(0, self.names, Cup("seed")))
        self.state.first = self.state.turn.player = ANN

    def do(self, player, move, /, override=None, **fields):
        step = Step(player, self.names, Cup("seed"), override=override)
        self.state = GAME.apply(self.state, GAME.read_move({"type": move, **fields}), step)
        self.log += [line.text for line in step.lines]

    def refuses(self, rule, player, move, /, **fields):
        """Gives the refusal, having seen that it names the rule and changes nothing."""
        before = self.state.model_dump()
        with pytest.raises(Illegal) as refusal:
            self.do(player, move, **fields)
        assert refusal.value.rule == rule
        assert self.state.model_dump() == before
        return refusal.value

    def retire(self, player):
        GAME.retire(self.state, Step(player, self.names, Cup("seed")))

    def lay(self, player, kind, number):
        """Puts a card on the player's field, in anyone's turn, and gives its id."""
        if kind == "territory":
            self.do(player, "claim", points=number)
        else:
            self.do(player, "play", kind=kind, number=number, override="A card")
        return self.state.players[player].field[-1].id

    def attack(self, target, attack):
        self.do(
            self.active, "attack", card=self.lay(self.active, "infantry", attack), target=target
        )

    def pass_turns(self, turns=1):
        """Leaves the next player in their Command phase."""
        for _ in range(turns):
            self.do(self.active, "end_turn")
        if not self.outcome:
            self.do(self.active, "phase", phase="command")

    @property
    def active(self):
        return self.state.turn.player

    @property
    def coins(self):
        return [player.coins for player in self.state.players]

    @property
    def outcome(self):
        return GAME.outcome(self.state)


def commanding(players=2):
    """Ann's first Command phase."""
    table = Table(players)
    for player in range(players):
        table.do(player, "choose", warlord=WARLORDS[player])
    table.do(ANN, "begin")
    table.do(ANN, "phase", phase="command")
    return table
