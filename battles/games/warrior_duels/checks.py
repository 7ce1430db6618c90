"""What several moves ask before they are played."""

from typing import Protocol, TypeVar

from battles.games.protocol import Illegal, Step
from battles.games.warrior_duels.state import Duel, Go, TurnSoFar

G = TypeVar("G", bound=TurnSoFar, covariant=True)


class AnyDuel(Protocol[G]):
    """With printed cards, or with the house's."""

    timer: int

    @property
    def go(self) -> G | None: ...


def under_way(duel: AnyDuel[G]) -> G:
    if duel.go is None:
        raise Illegal("Set-up", "the duel begins when both warriors are ready.")
    return duel.go


def own_go(duel: AnyDuel[G], step: Step) -> G:
    go = under_way(duel)
    step.require(go.player == step.player, "Turns", f"it is {step.names[go.player]}’s turn.")
    return go


def out_of_time(go: TurnSoFar, step: Step) -> bool:
    return go.deadline is not None and step.now >= go.deadline


def overrun_go(duel: AnyDuel[G], step: Step) -> G:
    go = under_way(duel)
    step.require(go.deadline, "Turn timer", "this duel has none.")
    step.require(out_of_time(go, step), "Turn timer", "there is still time.")
    step.say(f"{step.names[go.player]}’s time is up.")
    return go


def check_in_time(go: Go, step: Step) -> None:
    step.check(not out_of_time(go, step), "Turn timer", "time is up, so the turn can only end.")


def own_go_in_time(duel: Duel, step: Step) -> Go:
    go = own_go(duel, step)
    check_in_time(go, step)
    return go


def take_from_hand(duel: Duel, step: Step) -> None:
    piles = duel.warriors[step.player].piles
    step.require(piles["hand"], "Hand", "you hold no cards.")
    piles["hand"] -= 1


def pay_for_card(duel: Duel, step: Step, combat: int, tactical: int = 0) -> Go:
    """Takes a card from the hand and spends its actions. The caller puts it somewhere."""
    go = own_go_in_time(duel, step)
    step.check(go.phase != "draw", "Draw phase", "no card is played once you have begun to draw.")
    take_from_hand(duel, step)
    go.tactical = _spend(step, "Tactical actions", go.tactical, tactical)
    go.combat = _spend(step, "Combat actions", go.combat, combat)
    return go


def _spend(step: Step, rule: str, left: int, cost: int) -> int:
    step.check(cost <= left, rule, f"this card costs {cost}, and you have {left or 'none'} left.")
    return max(0, left - cost)
