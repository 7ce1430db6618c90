import pytest

from battles.games.protocol import Illegal
from battles.games.warrior_duels import GAME
from tests.battles.games.warrior_duels.duelling import (
    ANN,
    BO,
    FEET,
    HEAD,
    TORSO,
    begun,
    bo_faces,
)

SECRETS = [
    {"zones": HEAD, "damage": 1},
    {"zones": ["head-left"], "damage": 9},
    {"zones": FEET, "damage": 0, "traits": ["undodgeable"]},
    {"zones": HEAD, "damage": 7, "traits": ["distance", "unblockable"]},
    {"zones": TORSO, "damage": 5, "requires": {"speed": 20}, "lower_damage": 3},
]
PROBES = [
    {"type": "defend", "zones": ["head-left"], "against": [1], "stops": {1: 4}, "cost": 0},
    {"type": "defend", "zones": ["head-right"], "against": [1], "cost": 0},
    {"type": "defend", "zones": HEAD, "against": [1], "kind": "dodge", "override": "A card"},
    {"type": "defend", "zones": FEET, "against": [1], "kind": "dodge"},
    {"type": "damage", "attack": 1, "by": -2},
    {"type": "damage", "attack": 1, "by": 99},
    {"type": "turn-up", "attack": 1},
]


def concealed(**secret):
    duel = begun()
    duel.play(ANN, "attack", concealed=True, **secret)
    duel.end_turn()
    return duel


def all_that_is_learnt(secret, viewer):
    duel, learnt = concealed(**secret), []
    for probe in PROBES:
        try:
            duel.play(BO, **probe)
        except Illegal as refusal:
            learnt.append(str(refusal))
        learnt += [duel.view(viewer), duel.log(viewer), GAME.stage(duel.state)]
    return learnt


@pytest.mark.parametrize("viewer", [BO, None])
@pytest.mark.parametrize("secret", SECRETS[1:])
def test_no_briefing_log_or_refusal_depends_on_what_a_concealed_attack_is(secret, viewer):
    assert all_that_is_learnt(secret, viewer) == all_that_is_learnt(SECRETS[0], viewer)


def test_its_player_sees_a_concealed_attack():
    duel = concealed(zones=FEET, damage=3)
    assert duel.view(ANN).warriors[0].incoming[0].face.damage == 3
    assert GAME.holds_secrets(duel.state)


@pytest.mark.parametrize(
    ("traits", "guess", "total"),
    [([], HEAD, 30), ([], ["head-left"], 28), ([], FEET, 27), (["unblockable"], HEAD, 27)],
    ids=["right", "half right", "wrong", "right but barred"],
)
def test_a_guess_is_settled_when_the_attack_lands(traits, guess, total):
    duel = concealed(zones=HEAD, damage=3, traits=traits)
    duel.defend(guess, 1, stops={1: 1})
    assert duel.end_turn().revealed
    assert sum(duel.points(BO)) == total
    assert not GAME.holds_secrets(duel.state)


def test_a_concealed_attack_may_go_to_an_area_just_defended_and_the_log_does_not_tell():
    duel = bo_faces((HEAD, 1))
    duel.defend(HEAD, 1)
    step = duel.attack(HEAD, 2, concealed=True)
    assert [line.text for line in step.lines] == ["Bo plays a concealed attack."]


def test_its_player_turns_it_face_up_when_a_card_says_so():
    duel = concealed(zones=FEET, damage=3)
    assert duel.play(ANN, "turn-up", attack=1).revealed
    assert duel.view(BO).mine.incoming[0].face.place == "feet"
