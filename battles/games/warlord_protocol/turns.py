"""The four phases, and what wears off when."""

from typing import Literal

from battles.games.ending import MayEnd
from battles.games.protocol import Step
from battles.games.warlord_protocol.endings import ends_with_this_turn
from battles.games.warlord_protocol.moves import Change, InPlay, require_turn, stepped
from battles.games.warlord_protocol.state import PHASES, Phase, State, Turn
from campaigns.rules.words import counted


def begin_turn(state: State, step: Step, player: int, extra_turns: int = 0) -> None:
    state.turn = Turn(player=player, number=state.turn.number + 1, extra_turns=extra_turns)
    for card in state.players[player].field:
        card.bonus = 0
    step.say(f"Turn {state.turn.number}: {step.names[player]}.")


def end_turn(state: State, step: Step) -> None:
    turn, order = state.turn, state.order
    _clear_field(state)
    _recover(state)
    if ends_with_this_turn(state):
        state.finished = True
    elif turn.extra_turns:
        begin_turn(state, step, turn.player, turn.extra_turns - 1)
    else:
        begin_turn(state, step, order[(order.index(turn.player) + 1) % len(order)])


def retire(state: State, step: Step) -> None:
    if state.turn.player == step.player and state.turn.number:
        state.turn.extra_turns = 0
        end_turn(state, step)
    state.players[step.player].retired = True
    if not state.turn.number:
        state.turn.player = state.order[0]
    state.finished |= len(state.order) == 1


def _clear_field(state: State) -> None:
    player = state.players[state.turn.player]
    player.field = [card for card in player.field if card.kind != "infantry"]
    state.turn.resources = 0


def _recover(state: State) -> None:
    for bioweapon in state.bioweapons.values():
        bioweapon.damage = 0
    for player in state.players:
        player.absorbed = 0
        for card in player.field:
            card.attacked = card.activated = False


class GoTo(InPlay):
    type: Literal["phase"] = "phase"
    phase: Phase

    def resolve(self, state: State, step: Step) -> None:
        require_turn(state, step)
        name, now = self.phase.title(), state.turn.phase
        step.require(self.phase != now, "Turn phases", f"this is already the {name} phase.")
        forwards = PHASES.index(self.phase) > PHASES.index(now)
        step.check(forwards, "Turn phases", f"the {name} phase of this turn is over.")
        state.turn.phase = self.phase
        step.say(f"{step.name} begins the {name} phase.")
        if self.phase == "end":
            _clear_field(state)


class EndTurn(InPlay, MayEnd[State]):
    """From any phase: those left are passed through."""

    type: Literal["end_turn"] = "end_turn"

    def resolve(self, state: State, step: Step) -> None:
        require_turn(state, step)
        step.say(f"{step.name} ends the turn.")
        end_turn(state, step)
        self.require_warned(step, state.finished)


class ExtraTurn(InPlay):
    type: Literal["extra_turn"] = "extra_turn"
    change: Change = 1

    def resolve(self, state: State, step: Step) -> None:
        require_turn(state, step)
        turn = state.turn
        turn.extra_turns = stepped(step, "extra turns", turn.extra_turns, self.change)
        step.say(f"{step.name} has {counted(turn.extra_turns, 'extra turn')} to come.")
