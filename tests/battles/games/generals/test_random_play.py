"""Seeded games, of which every move is checked."""

from random import Random

import pytest

from battles.games.dice import Cup
from battles.games.generals import GAME, board
from tests.battles.games.generals.fields import ANN, Table, battle


def offered(view):
    """Every move that the page shows as legal."""
    yield from (
        {"type": "place", "kind": k, "square": s} for k in view.reserve for s in view.free_squares
    )
    yield from ({"type": "promote", "stat": stat} for stat in view.promotions)
    for piece in view.pieces:
        yield from ({"type": "march", "piece": piece.square, "to": to} for to in piece.reach)
        yield from ({"type": "attack", "piece": piece.square, "at": at} for at in piece.targets)
    if view.stage == "battle" and not view.promotions:
        yield {"type": "end_turn"}


def play(table, player, move):
    table.play(player, move["type"], **move)


def check(state):
    squares = [piece.square for piece in state.pieces]
    assert len(set(squares)) == len(squares)
    assert all(0 < piece.health <= piece.full_health for piece in state.pieces)
    assert {piece.owner for piece in state.pieces} <= set(state.standing())
    for player in state.standing():
        kinds = [piece.kind for piece in state.pieces_of(player)] + state.armies[player].reserve
        assert not state.armies[player].mustered or kinds.count("general") == 1 < len(kinds)
    assert GAME.outcome(state) or set(GAME.waiting_for(state)) <= set(state.standing())


def try_a_move_that_is_not_offered(table, player, legal, rng):
    piece = rng.choice(table.state.pieces)
    square = rng.choice([s for s in board.SQUARES if board.apart(s, piece.square) <= 3])
    kind, field = rng.choice([("march", "to"), ("attack", "at")])
    move = {"type": kind, "piece": piece.square, field: square}
    if piece.owner != player or move not in legal:
        assert table.refusal(piece.owner, kind, **move)


@pytest.mark.parametrize(
    ("players", "seed"), [(2, n) for n in range(8)] + [(4, n) for n in range(3)]
)
def test_random_play_takes_exactly_the_moves_shown_and_breaks_no_invariant(players, seed):
    """The bot makes most moves, or the armies would wander and never meet."""
    table, rng = Table(players, Cup(str(seed))), Random(seed)
    for number in range(3000):
        if GAME.outcome(table.state):
            break
        player = rng.choice(GAME.waiting_for(table.state))
        view = table.view(player)
        legal = list(offered(view))
        if view.pieces:
            try_a_move_that_is_not_offered(table, player, legal, rng)
        bots = GAME.bot(view, Cup(f"{seed}-{number}")).model_dump()
        play(table, player, rng.choice(legal) if legal and rng.random() < 0.3 else bots)
        check(table.state)
    assert len(GAME.outcome(table.state).winners) == 1


def test_the_bot_kills_a_general_before_anything_else():
    table = battle("assassin d3", "general d6, grunt b3")
    for _ in range(2):
        play(table, ANN, GAME.bot(table.view(ANN), Cup("any")).model_dump())
    assert GAME.outcome(table.state).winners == (ANN,)
