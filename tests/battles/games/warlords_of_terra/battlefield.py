"""A game between Ann, who goes first and summons on row 1, and Bo, who summons on row 5."""

import pytest

from battles.games.dice import Cup
from battles.games.protocol import Illegal, Step
from battles.games.warlords_of_terra import GAME
from battles.games.warlords_of_terra.board import SQUARES, square_name
from battles.games.warlords_of_terra.cards import ItemCard, TroopCard
from battles.games.warlords_of_terra.moves.turns import next_phase
from battles.games.warlords_of_terra.state import Item, Troop

ANN, BO = 0, 1
AT = {square_name(square): square for square in SQUARES}


def troop_card(attack=1, health=9, speed=2, **more):
    return {"attack": attack, "health": health, "speed": speed} | more


def damage(amount, *targets, magic=False):
    return {"kind": "damage", "amount": amount, "targets": targets, "magic": magic}


def charm(kind, target, **bonus):
    return {"kind": kind, "targets": [target], "bonus": bonus}


class Battlefield:
    def __init__(self):
        self.state, self.log = GAME.start(self._step(ANN)), []
        self.state.active = ANN

    def _step(self, player, override=None):
        return Step(player, ["Ann", "Bo"], Cup("seed"), override=override)

    def play(self, player, type, /, override=None, **fields):
        step = self._step(player, override)
        self.state = GAME.apply(self.state, GAME.read_move({"type": type} | fields), step)
        self.log += [line.text for line in step.lines]

    def refuses(self, rule, player, type, /, **fields):
        """Gives the refusal, having checked that it changed nothing."""
        before = self.state.model_copy(deep=True)
        with pytest.raises(Illegal, match=f"^{rule}: ") as refusal:
            self.play(player, type, **fields)
        assert self.state == before
        return refusal.value

    def go_to(self, phase):
        """Plays on to the next time that this phase begins."""
        while True:
            state = self.state
            if state.phase == "resource":
                self.play(state.active, "draw", deck="battle" if state.turn > 1 else "none")
            else:
                self.play(state.active, "advance", to=next_phase(state.phase))
            if self.state.phase == phase:
                return

    def skip_a_turn_to(self, phase):
        """The same player's next turn."""
        for stop in "beginning", "beginning", phase:
            self.go_to(stop)

    def passes(self, player):
        self.play(player, "pass", question=self.state.question)

    def settle(self):
        while self.state.asked:
            self.passes(self.state.asked[0])

    def stand(self, owner, place, exhausted=False, **card):
        """A troop that has been there since an earlier turn."""
        troop = Troop(
            id=self.state.new_id(),
            owner=owner,
            card=TroopCard(**troop_card(**card)),
            square=AT[place],
            exhausted=exhausted,
            preparing=False,
        )
        self.state.troops.append(troop)
        return troop.id

    def give(self, owner, kind, durability=2, bearer=None, place=None, stops_magic=False, **bonus):
        card = ItemCard(kind=kind, durability=durability, bonus=bonus, stops_magic=stops_magic)
        where = {"bearer": bearer, "square": AT.get(place)}
        item = Item(id=self.state.new_id(), owner=owner, card=card, durability=durability, **where)
        self.state.items.append(item)
        return item.id

    def summon(self, place, **card):
        self.play(self.state.active, "summon", card=troop_card(**card), square=AT[place])
        return self.state.last_id

    def march(self, troop, place, target=None, **more):
        self.play(self.state.active, "march", troop=troop, to=AT[place], target=target, **more)

    def bars(self, rule, troop, place, target=None):
        fields = {"troop": troop, "to": AT[place], "target": target}
        return self.refuses(rule, self.state.active, "march", **fields)

    def fight(self, troop, place, target):
        self.march(troop, place, target)
        self.settle()

    def cast(self, effect, **more):
        """A regular spell that nobody answers."""
        self.play(self.state.active, "cast", effect=effect, **more)
        self.settle()

    def answer(self, player, effect, **more):
        self.play(player, "cast", sudden=True, effect=effect, **more)

    def health(self, *troops):
        """None for a troop that has died."""
        found = [self.state.troop(troop) for troop in troops]
        return [troop and self.state.health_left(troop) for troop in found]

    def piece(self, ref):
        return self.state.piece(ref)

    def side(self, player):
        return self.state.sides[player]

    def view(self, player):
        return GAME.briefing(self.state, player)


def begun(phase="tactics", purse=10):
    """Ann's first turn, at the start of a phase. Each side holds `purse` gold and mana."""
    game = Battlefield()
    game.play(ANN, "ready", kingdom="Theridom")
    game.play(BO, "ready", kingdom="Hellscions")
    if phase != "beginning":
        game.go_to(phase)
    for side in game.state.sides:
        side.gold = side.mana = purse
    return game
