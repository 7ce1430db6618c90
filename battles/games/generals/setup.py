"""Forming an army, rolling for order, and placing."""

from typing import Annotated, Literal

import pydantic

from battles.games.generals import board
from battles.games.generals.state import Field
from battles.games.generals.troops import TROOPS, Follower, Kind
from battles.games.protocol import Move, Step


def _on_the_board(square: str) -> str:
    if square not in board.PLACE:
        raise ValueError("must be a square from a1 to j10")
    return square


Square = Annotated[str, pydantic.AfterValidator(_on_the_board)]


class Muster(Move[Field]):
    loose = True
    type: Literal["muster"] = "muster"
    army: dict[Follower, Annotated[int, pydantic.Field(ge=0, le=99)]] = {}

    def play(self, state: Field, step: Step) -> None:
        army, rule = state.armies[step.player], "Forming an army"
        followers: list[Kind] = [kind for kind, count in self.army.items() for _ in range(count)]
        cost = sum(TROOPS[kind].cost for kind in followers)
        room = len(board.CORNERS[0]) - 1
        step.require(state.stage == "muster" and not army.mustered, rule, "yours is formed.")
        step.require(followers, rule, "a General needs at least one follower.")
        step.require(cost <= army.points, rule, f"that costs {cost} points, of {army.points}.")
        step.require(
            len(followers) <= room, rule, f"only {room} followers fit beside your General."
        )
        army.mustered = True
        army.reserve = ["general", *sorted(followers, key=list(TROOPS).index)]
        step.say(f"{step.name} has formed an army.")
        step.say(f"Your army: {', '.join(map(str.title, army.reserve))}.", only=step.player)
        roll_if_mustered(state, step)


class Place(Move[Field]):
    type: Literal["place"] = "place"
    kind: Kind
    square: Square

    def play(self, state: Field, step: Step) -> None:
        reserve, rule = state.armies[step.player].reserve, "Placing"
        home = board.starting_squares(len(state.armies), step.player)
        step.require(state.stage == "placing", rule, "it comes between the roll and the battle.")
        step.require(step.player == state.active, rule, f"it is {step.names[state.active]}’s turn.")
        step.require(self.kind in reserve, rule, f"you have no {self.kind.title()} to place.")
        step.require(self.square in home, rule, f"{self.square} is not a starting square of yours.")
        step.require(not state.at(self.square), rule, "a square holds one piece.")
        reserve.remove(self.kind)
        piece = state.enlist(step.player, self.kind, self.square)
        state.trail = [self.square]
        step.say(f"{step.name} places their {piece.name} on {self.square}.")
        pass_placing(state, step)


def roll_if_mustered(state: Field, step: Step) -> None:
    rolling = state.standing()
    if not all(state.armies[player].mustered for player in rolling):
        return
    while len(rolling) > 1:
        rolls = {player: step.dice.roll() for player in rolling}
        told = ", ".join(f"{step.names[player]} {roll}" for player, roll in rolls.items())
        step.say(f"The roll for order: {told}.")
        rolling = [player for player in rolling if rolls[player] == max(rolls.values())]
    state.stage, state.first, state.active = "placing", rolling[0], rolling[0]
    step.say(f"{step.names[state.first]} goes first.")


def pass_placing(state: Field, step: Step) -> None:
    if placing := [player for player in state.clockwise() if state.armies[player].reserve]:
        state.active = placing[0]
        return
    state.stage, state.active = "battle", state.first
    if state.first not in state.standing():
        state.pass_turn()
    step.say("The armies are placed, and the battle begins.")
