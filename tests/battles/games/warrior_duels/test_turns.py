import pytest

from battles.games.dice import Cup
from battles.games.warrior_duels import GAME
from tests.battles.games.warrior_duels.duelling import (
    ANN,
    BO,
    FEET,
    HEAD,
    Duelling,
    begun,
    bo_faces,
)

DEAD = {"requires": {"strength": 11}}


@pytest.mark.parametrize("deck", [49, 61])
def test_a_deck_holds_50_to_60_cards(deck):
    Duelling().refuses("Deck size", ANN, "ready", stamina=5, strength=5, speed=5, deck=deck)


def test_the_duel_begins_with_full_hands_once_both_warriors_are_ready():
    duel = Duelling()
    duel.ready(BO, (1, 1, 1))
    duel.ready(BO, (6, 8, 9), deck=60)
    assert GAME.waiting_for(duel.state) == [ANN]
    duel.refuses("Set-up", BO, "draw")
    duel.ready(ANN)
    assert duel.points(BO) == (6, 8, 9)
    assert duel.warrior(BO).piles == {"deck": 50, "hand": 10, "discards": 0}
    duel.refuses("Set-up", BO, "ready", stamina=99, strength=99, speed=99)


def test_the_dice_choose_who_goes_first():
    def first(seed):
        duel = Duelling(Cup(seed))
        duel.ready(ANN)
        duel.ready(BO)
        return duel.go.player

    assert {first(str(seed)) for seed in range(10)} == {ANN, BO}


def test_every_turn_but_the_very_first_has_two_combat_actions_and_one_tactical():
    duel, seen = begun(), []
    for _ in range(3):
        seen.append((duel.go.turn, duel.go.player, duel.go.combat, duel.go.tactical))
        duel.end_turn()
    assert seen == [(1, ANN, 1, 1), (1, BO, 2, 1), (2, ANN, 2, 1)]


def test_nobody_plays_out_of_turn_even_with_an_override():
    duel = begun()
    duel.refuses("Turns", BO, "attack", zones=HEAD, damage=1, override="A card")
    duel.refuses("Turns", BO, "end-turn")


def test_the_phase_follows_the_cards_played():
    duel = bo_faces((HEAD, 1))
    assert GAME.stage(duel.state) == "Turn 1 · Start"
    duel.defend(HEAD, 1)
    assert duel.go.phase == "defence"
    duel.attack(FEET, 1)
    duel.play(BO, "tactic", kind="supply")
    assert duel.go.phase == "attack"
    duel.play(BO, "draw")
    assert GAME.stage(duel.state) == "Turn 1 · Draw"


def test_no_card_is_played_after_drawing():
    duel = bo_faces((HEAD, 1), (FEET, 1))
    duel.defend(HEAD, 1)
    duel.play(BO, "draw")
    duel.refuses("Draw phase", BO, "attack", zones=FEET, damage=1)
    duel.refuses("Draw phase", BO, "defend", zones=FEET, against=[2])
    duel.refuses("Draw phase", BO, "tactic", kind="blast")


def test_drawing_stops_at_ten_cards():
    duel = begun()
    duel.attack(HEAD, 1)
    duel.refuses("Hand size", ANN, "draw", cards=2)
    duel.play(ANN, "draw")
    duel.refuses("Hand size", ANN, "draw")


def test_a_player_with_cards_to_draw_is_reminded_once():
    duel = begun()
    duel.attack(HEAD, 1)
    duel.play(ANN, "end-turn")
    assert (duel.go.player, duel.log(ANN)[-1]) == (ANN, "You still have 1 card to draw.")
    duel.play(ANN, "end-turn")
    assert (duel.go.player, duel.warrior(ANN).piles["hand"]) == (BO, 9)


def test_the_last_card_costs_four_random_points_and_the_discards_become_the_deck():
    duel = begun()
    duel.warrior(ANN).piles = {"deck": 2, "hand": 7, "discards": 41}
    duel.play(ANN, "draw")
    assert sum(duel.points(ANN)) == 30
    duel.play(ANN, "draw", cards=2)
    assert sum(duel.points(ANN)) == 26
    assert duel.warrior(ANN).piles == {"deck": 40, "hand": 10, "discards": 0}


def test_the_last_card_can_lose_the_duel():
    duel = begun(ann=(1, 1, 1))
    duel.warrior(ANN).piles = {"deck": 1, "hand": 9, "discards": 40}
    duel.play(ANN, "draw")
    assert GAME.outcome(duel.state).winners == (BO,)


def test_every_second_dead_card_costs_a_random_point():
    duel, totals = begun(), []
    for _ in range(4):
        duel.play(ANN, "dead-card", **DEAD)
        totals.append((sum(duel.points(ANN)), duel.view(ANN).mine.dead_cards))
        duel.end_turn()
        duel.end_turn()
    assert totals == [(30, 1), (29, 0), (29, 1), (28, 0)]


def test_one_card_a_turn_is_discarded_as_dead_and_only_if_it_is():
    duel = begun()
    duel.refuses("Dead cards", ANN, "dead-card", requires={"strength": 10})
    duel.play(ANN, "dead-card", **DEAD)
    duel.refuses("Dead cards", ANN, "dead-card", **DEAD)


def timed(seconds):
    duel = Duelling()
    duel.play(BO, "timer", seconds=seconds)
    duel.ready(ANN)
    duel.ready(BO)
    return duel


def test_when_time_is_up_nothing_is_drawn_and_either_player_ends_the_turn():
    duel = timed(60)
    duel.attack(HEAD, 2)
    duel.wait(59)
    duel.refuses("Turn timer", BO, "time-up")
    duel.wait(1)
    duel.refuses("Turn timer", ANN, "draw")
    duel.refuses("Turn timer", ANN, "tactic", kind="blast")
    duel.play(BO, "time-up")
    assert (duel.go.player, (duel.go.deadline - duel.now).seconds) == (BO, 60)
    duel.wait(60)
    duel.play(BO, "time-up")
    assert duel.points(BO) == (8, 10, 10)


def test_the_timer_is_optional_and_is_fixed_once_the_duel_begins():
    Duelling().refuses("Turn timer", ANN, "timer", seconds=5)
    duel = begun()
    duel.wait(10_000)
    duel.refuses("Turn timer", BO, "time-up")
    duel.refuses("Turn timer", BO, "timer", seconds=30)


@pytest.mark.parametrize(
    "effect",
    [
        {"type": "attribute", "player": BO, "attribute": "speed", "by": -1},
        {"type": "random-loss", "player": BO},
        {"type": "move-card", "source": "hand", "to": "discards"},
        {"type": "ability-counter", "by": 1},
    ],
)
def test_no_card_has_an_effect_once_time_is_up(effect):
    duel = timed(60)
    duel.wait(60)
    assert duel.refuses("Turn timer", ANN, **effect).overridable


@pytest.mark.parametrize(
    "blow",
    [
        {"type": "attribute", "player": ANN, "attribute": "speed", "by": -3},
        {"type": "random-loss", "player": ANN, "points": 3},
        {"type": "move-card", "source": "deck", "to": "hand"},
        {"type": "draw"},
    ],
)
def test_a_loose_move_ends_the_duel_only_if_its_sender_was_warned(blow):
    duel = begun(ann=(1, 1, 1))
    duel.warrior(ANN).piles |= {"deck": 1, "hand": 9, "discards": 40}
    assert duel.view(ANN).mine.next_card_is_fatal
    assert duel.view(ANN).mine.full_draw_is_fatal
    duel.refuses("The end", ANN, **blow, may_end=False)
    duel.play(ANN, **blow)
    assert duel.warrior(ANN).fallen
