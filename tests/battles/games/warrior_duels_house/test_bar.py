"""What the bar below the hand says."""

import re

import pytest
from django.template.loader import render_to_string

from battles.games.sight import Player
from tests.battles.games.warrior_duels_house.arena import ANN, BO, Arena

GOAL = "To win, take all of your rival’s Stamina, Strength and Speed."
WARNING = "End your turn now and you lose."


def bar(arena, me):
    view = arena.view(me)
    players = [Player(n, name, False, n == me, True) for n, name in enumerate(["Ann", "Bo"])]
    values = {"view": view, "go": view.go, "turn": view.turn, "mine": view.mine, "players": players}
    return " ".join(render_to_string("games/warrior-duels-house/dock.html", values).split())


def question(arena, button="wh-end"):
    asked = re.search(f'id="{button}"[^>]*data-confirm="([^"]*)"', bar(arena, arena.mover))
    return asked[1] if asked else ""


def facing(card, *points):
    """Bo is to move."""
    arena = Arena()
    arena.play(card)
    arena.end()
    arena.set_points(BO, *points)
    return arena


def test_both_players_are_told_the_goal_in_the_first_turn_alone():
    arena = Arena()
    assert GOAL not in bar(arena, ANN)
    arena.state.go.number = 0
    assert [GOAL in bar(arena, each) for each in (ANN, BO, None)] == [True, True, False]


@pytest.mark.parametrize(
    ("held", "advice"),
    [
        ("centre-guard", "Tap a defence."),
        ("second-wind", "Try a tactical card."),
        ("chest-attack", "You cannot defend."),
    ],
)
def test_a_turn_that_would_lose_is_warned_of_whatever_is_in_hand(held, advice):
    arena = facing("torso-attack", 2, 1, 1)
    arena.hold(BO, held)
    assert f"{WARNING}</b> {advice}" in bar(arena, BO)
    assert "You will lose the duel" in question(arena)
    arena.set_points(BO, 2, 2, 1)
    assert "lose" not in bar(arena, BO)


def test_leaving_the_last_card_does_not_hide_the_warning():
    arena = facing("torso-attack", 2, 1, 1)
    arena.warrior(BO).deck = ["jump"]
    for button in "wh-end", "wh-spare":
        assert "You will lose the duel" in question(arena, button)


@pytest.mark.parametrize("spare", [0, 1])
def test_the_last_card_is_said_to_lose_just_when_it_does(spare):
    arena = facing("chest-attack", 2, Arena().view(BO).last_card_penalty, spare)
    arena.warrior(BO).deck, arena.warrior(BO).discards = ["jump"], ["jump"] * 20
    said = ["you lose" in bar(arena, BO), "you will lose" in question(arena)]
    assert question(arena, "wh-spare") == ""
    arena.do(BO, "end-turn")
    assert said == [arena.warrior(BO).fallen] * 2 == [not spare] * 2


def test_the_bar_gives_away_nothing_of_a_concealed_attack():
    weak, fatal = (facing(card, 1, 1, 1) for card in ("hidden-blade", "shadow-strike"))
    assert bar(weak, BO) == bar(fatal, BO)


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ("torso-attack", "Torso Attack cost 2 combat actions."),
        ("cave-the-chest", "Cave the Chest cost 1 combat action and 1 point."),
        ("hidden-blade", "Hidden Blade cost 1 combat action."),
        ("blowpipe", "Blowpipe cost nothing."),
    ],
)
def test_its_player_alone_is_told_what_an_attack_cost_to_play(card, said):
    arena = Arena()
    arena.play(card)
    assert [said in bar(arena, each) for each in (ANN, BO, None)] == [True, False, False]
    arena.end()
    assert all(said not in bar(arena, each) for each in (ANN, BO))


def test_what_landed_is_told_until_its_target_plays_again():
    arena, said = facing("torso-attack", 9, 9, 9), "Attacks cost you 4 points last turn."
    assert said not in bar(arena, BO)
    arena.end()
    assert [said in bar(arena, each) for each in (ANN, BO, None)] == [False, True, False]
    arena.end()
    assert said in bar(arena, BO)
    arena.play("second-wind")
    assert said not in bar(arena, BO)
