"""A turn: piece by piece, move, then attack, then promote."""

from typing import Literal

import pydantic

from battles.games.generals import board, resources
from battles.games.generals.setup import Square
from battles.games.generals.state import Field, Piece
from battles.games.generals.troops import HIGHEST, PROMOTION, Stat
from battles.games.protocol import Illegal, Move, Step


class March(Move[Field]):
    """A piece may march again with the Movement that it has left."""

    type: Literal["march"] = "march"
    piece: Square
    to: Square
    via: list[Square] = pydantic.Field([], max_length=20)

    def play(self, state: Field, step: Step) -> None:
        piece = _choose(state, self.piece, step)
        route: list[str] = []
        for stop in (*self.via, self.to):
            route += _leg(state, piece, route, stop)
        step.say(f"{step.name}’s {piece.name} moves from {piece.square} to {self.to}.")
        state.trail = [piece.square]
        for square in route:
            # A card drawn on the way acts at once, and may end the march.
            if piece not in state.pieces or not state.steps_left(piece) or state.at(square):
                step.say(f"The march ends early, on {piece.square}.")
                break
            state.steps += 1
            state.trail.append(square)
            resources.enter(state, piece, square, step)
        _carry_on(state)


class Attack(Move[Field]):
    type: Literal["attack"] = "attack"
    piece: Square
    at: Square

    def play(self, state: Field, step: Step) -> None:
        piece, victim = _choose(state, self.piece, step), state.at(self.at)
        if victim is None or victim.owner == step.player:
            raise Illegal("Attacking", f"there is no rival’s piece on {self.at}.")
        step.require(not board.diagonal(self.piece, self.at), "Attacking", "never diagonally.")
        step.require(
            self.at in board.BESIDE[self.piece], "Attacking", "the two must stand side by side."
        )
        victim.health -= piece.damage
        piece.done, state.trail = True, [self.piece, self.at]
        attacker = f"{step.name}’s {piece.name}"
        target = f"{step.names[victim.owner]}’s {victim.name} on {self.at}"
        if victim.health > 0:
            step.say(f"{attacker} hits {target} for {piece.damage}, leaving {victim.health}.")
        else:
            step.say(f"{attacker} kills {target}.")
            state.kill(victim, step)
            resources.enter(state, piece, self.at, step)
            state.promoting = piece in state.pieces and bool(piece.promotions())
        _carry_on(state)


class Promote(Move[Field]):
    type: Literal["promote"] = "promote"
    stat: Stat

    def play(self, state: Field, step: Step) -> None:
        _require_turn(state, step)
        step.require(state.promoting, "Promoting", "only a kill earns a promotion.")
        piece, stat = next(p for p in state.pieces if p.id == state.acting), self.stat.title()
        wounds = ", counted without wounds" if self.stat == "health" else ""
        step.require(
            self.stat in piece.promotions(),
            "Promoting",
            f"{stat} stops at {HIGHEST[self.stat]}{wounds}.",
        )
        piece.gain(self.stat, PROMOTION[self.stat])
        state.promoting = False
        step.say(f"{step.name}’s {piece.name} is promoted: +{PROMOTION[self.stat]} {stat}.")
        _carry_on(state)


class EndTurn(Move[Field]):
    type: Literal["end_turn"] = "end_turn"

    def play(self, state: Field, step: Step) -> None:
        _require_turn(state, step)
        step.require(not state.promoting, "Promoting", "choose the promotion first.")
        step.say(f"{step.name} ends their turn.")
        state.pass_turn()


def _require_turn(state: Field, step: Step) -> None:
    step.require(state.stage == "battle", "Turns", "the armies are not all placed yet.")
    step.require(step.player == state.active, "Turns", f"it is {step.names[state.active]}’s turn.")


def _choose(state: Field, square: str, step: Step) -> Piece:
    """Choosing a piece finishes the one before it."""
    _require_turn(state, step)
    step.require(not state.promoting, "Promoting", "choose the promotion first.")
    piece = state.at(square)
    if piece is None or piece.owner != step.player:
        raise Illegal("Turns", f"you have no piece on {square}.")
    step.require(not piece.done, "Turns", f"that {piece.name} is finished for this turn.")
    if piece.id != state.acting:
        for other in state.pieces:
            other.done |= other.id == state.acting
        state.acting, state.steps = piece.id, 0
    return piece


def _leg(state: Field, piece: Piece, so_far: list[str], stop: str) -> tuple[str, ...]:
    start, left = (so_far or [piece.square])[-1], state.steps_left(piece) - len(so_far)
    if route := state.routes(piece, start, left).get(stop):
        return route
    if not piece.movement:
        why = f"this {piece.name} has a Movement of 0."
    elif stop == start or state.at(stop) not in (None, piece):
        why = "a square holds one piece."
    elif left == 1 and board.diagonal(start, stop):
        why = "never diagonally."
    elif board.apart(start, stop) > left:
        why = f"{stop} is too far. This {piece.name} has {left} of {piece.movement} left."
    else:
        why = "never through another piece."
    raise Illegal("Movement", why)


def _carry_on(state: Field) -> None:
    """The turn passes by itself once no piece can do anything more."""
    if len(state.standing()) < 2:
        state.promoting = False
        return
    ready = (piece for piece in state.pieces_of(state.active) if not piece.done)
    if not state.promoting and not any(state.targets(p) or state.reach(p) for p in ready):
        state.pass_turn()
