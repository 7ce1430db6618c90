"""Victory coins, which are gained from the board, stolen from a player or burned for good."""

from typing import Literal

from battles.games.protocol import Illegal, Step
from battles.games.warlord_protocol.endings import NO_COINS, begin_endgame
from battles.games.warlord_protocol.moves import (
    Amount,
    CardId,
    InPlay,
    check_phase,
    own_card,
    require_player,
)
from battles.games.warlord_protocol.state import Space, State
from campaigns.limits import Number
from campaigns.rules.words import counted

VOID_COST = 2
Target = Number | Space


def gain(state: State, step: Step, amount: int) -> None:
    from_board = min(amount, state.pool)
    state.pool -= from_board
    state.spare += amount - from_board
    state.players[step.player].coins += amount
    step.say(f"{step.name} gains {counted(amount, 'coin')}.")
    if not state.pool:
        begin_endgame(state, step, NO_COINS)


def take(state: State, victim: int, amount: int) -> int:
    """Gives what was taken, which is no more than the victim has. Territories are safe."""
    taken = min(amount, state.players[victim].coins)
    state.players[victim].coins -= taken
    return taken


def burn_as_cost(state: State, step: Step, rule: str, cost: int) -> int:
    held = state.players[step.player].coins
    step.check(held >= cost, rule, f"it burns {counted(cost, 'coin')}, and you have {held}.")
    burned = take(state, step.player, cost)
    state.burned += burned
    return burned


def _holder(state: State, step: Step, target: Target | None) -> int:
    if isinstance(target, str):
        raise Illegal("Targets", "a bioweapon has no coins.")
    number = step.player if target is None else target
    require_player(state, step, number)
    return number


class Gain(InPlay):
    loose = True
    type: Literal["gain"] = "gain"
    amount: Amount = 1

    def resolve(self, state: State, step: Step) -> None:
        gain(state, step, self.amount)


class Steal(InPlay):
    type: Literal["steal"] = "steal"
    target: Target
    amount: Amount = 1

    def resolve(self, state: State, step: Step) -> None:
        victim = _holder(state, step, self.target)
        step.require(victim != step.player, "Stealing", "coins are stolen from another player.")
        taken = take(state, victim, self.amount)
        state.players[step.player].coins += taken
        step.say(f"{step.name} steals {counted(taken, 'coin')} from {step.names[victim]}.")


class Burn(InPlay):
    loose = True
    type: Literal["burn"] = "burn"
    target: Target | None = None
    amount: Amount = 1

    def resolve(self, state: State, step: Step) -> None:
        victim = _holder(state, step, self.target)
        burned = take(state, victim, self.amount)
        step.require(burned, "Burning", f"{step.names[victim]} has no coins to burn.")
        state.burned += burned
        does = "burns" if victim == step.player else f"makes {step.names[victim]} burn"
        step.say(f"{step.name} {does} {counted(burned, 'coin')}.")


class Void(InPlay):
    type: Literal["void"] = "void"
    card: CardId | None = None
    """The infantry, if the card is one on the field."""

    def resolve(self, state: State, step: Step) -> None:
        check_phase(state, step, "Voiding", "a basic card is voided", "command", "end")
        step.check(not state.turn.voided, "Voiding", "you may void a basic card once a turn.")
        burned = burn_as_cost(state, step, "Voiding", VOID_COST)
        state.turn.voided |= step.player == state.turn.player
        if self.card is not None:
            card = own_card(state, step, self.card)
            step.require(card.kind == "infantry", "Voiding", f"a {card.kind} is not a basic card.")
            state.players[step.player].field.remove(card)
        what = "a basic card" if self.card is None else "a basic infantry on their field"
        step.say(f"{step.name} burns {counted(burned, 'coin')} to void {what}.")
