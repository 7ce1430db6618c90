"""Drawing, dead cards, and the end of a turn, when the chain of attacks lands."""

from typing import Annotated, Literal

from pydantic import Field

from battles.games.ending import MayEnd
from battles.games.protocol import Move, Step
from battles.games.warrior_duels import checks
from battles.games.warrior_duels.body import after_attack, lost, place, worded
from battles.games.warrior_duels.inputs import Amount, Requirements
from battles.games.warrior_duels.penalties import count_dead_card, renew_empty_deck
from battles.games.warrior_duels.state import (
    HAND_SIZE,
    Attack,
    Duel,
    Go,
    Warrior,
    rival,
)
from campaigns.rules.words import counted


class Draw(MayEnd[Duel]):
    loose = True

    type: Literal["draw"] = "draw"
    cards: Annotated[Amount, Field(ge=1)] = 1

    def play(self, state: Duel, step: Step) -> None:
        checks.own_go_in_time(state, step).reach("draw")
        warrior = state.warriors[step.player]
        step.require(
            self.cards <= warrior.to_draw,
            "Hand size",
            f"you draw up to {HAND_SIZE} cards, and you hold {warrior.piles['hand']}.",
        )
        step.say(f"{step.name} draws {counted(self.cards, 'card')}.")
        for _ in range(self.cards):
            warrior.piles["deck"] -= 1
            warrior.piles["hand"] += 1
            renew_empty_deck(state, step.player, step)
        self.require_warned(step, state.decided)


class DiscardDeadCard(Move[Duel]):
    type: Literal["dead-card"] = "dead-card"
    requires: Requirements = Requirements()

    def play(self, state: Duel, step: Step) -> None:
        go, warrior = checks.own_go_in_time(state, step), state.warriors[step.player]
        step.check(not go.discarded_dead_card, "Dead cards", "only one is discarded in a turn.")
        step.check(
            self.requires.unmet(warrior.points),
            "Dead cards",
            "a card is dead only while your warrior falls short of its requirements.",
        )
        checks.take_from_hand(state, step)
        warrior.piles["discards"] += 1
        go.discarded_dead_card = True
        count_dead_card(warrior, step)


class EndTurn(Move[Duel]):
    type: Literal["end-turn"] = "end-turn"

    def play(self, state: Duel, step: Step) -> None:
        go = checks.own_go(state, step)
        to_draw = state.warriors[step.player].to_draw
        if to_draw and not go.reminded and not checks.out_of_time(go, step):
            go.reminded = True
            step.say(f"You still have {counted(to_draw, 'card')} to draw.", only=step.player)
            return
        step.say(f"{step.name} ends the turn.")
        _end_go(state, go, step)


class TimeUp(Move[Duel]):
    """Either player ends a turn whose time has run out."""

    type: Literal["time-up"] = "time-up"

    def play(self, state: Duel, step: Step) -> None:
        _end_go(state, checks.overrun_go(state, step), step)


def _end_go(duel: Duel, go: Go, step: Step) -> None:
    defender, attacker = duel.warriors[go.player], duel.warriors[rival(go.player)]
    before = sum(defender.points.values())
    for attack in defender.incoming:
        if not defender.fallen:
            _land(attack, defender, step.names[go.player], step)
    attacker.dealt = before - sum(defender.points.values())
    attacker.piles["discards"] += len(defender.incoming)
    defender.incoming = []
    if not defender.fallen:
        duel.go = Go.begun(go.number + 1, rival(go.player), duel.timer, step.now)


def _land(attack: Attack, defender: Warrior, name: str, step: Step) -> None:
    before = defender.points
    defender.points = after_attack(before, attack.area, attack.through)
    loss = worded(lost(before, defender.points))
    if attack.concealed:
        step.reveal()
    blow = "A concealed attack" if attack.concealed else f"The attack to {place(attack.zones)}"
    step.say(f"{blow} lands: {name} loses {loss}." if loss else f"{blow} does no harm.")
