"""Every card of the set is played, against what its face says. A new card needs a row here."""

import pytest

from battles.games.warrior_duels_house.cards import SET
from battles.games.warrior_duels_house.faces import face
from tests.battles.games.warrior_duels_house.arena import ANN, BO, Arena

# What lands on 9/9/9 from a warrior with 9/9/9, and the damage from one with 2/2/2.
ATTACKS = {
    "chest-attack": ((2, 0, 0), 2),
    "left-hand-attack": ((0, 1, 0), 1),
    "right-foot-attack": ((0, 0, 2), 2),
    "torso-attack": ((1, 2, 1), 4, "2 actions"),
    "torso-right-attack": ((0, 2, 1), 2),
    "left-side-head-attack": ((2, 1, 0), 1),
    "lower-attack": ((0, 0, 2), 2),
    "shoulder-cut": ((2, 1, 0), 2),
    "flank-thrust": ((0, 2, 0), 2),
    "bearded-axe": ((2, 1, 0), 2),
    "thrown-spear": ((0, 2, 0), 2, "distance"),
    "hook-the-shin": ((1, 0, 2), 2),
    "skull-splitter": ((3, 2, 1), 3, "2 actions"),
    "longsword-sweep": ((2, 1, 0), 2),
    "pommel-strike": ((2, 0, 0), 2, "Bo owes attack"),
    "couched-lance": ((1, 3, 1), 3, "2 actions", "unblockable"),
    "mace-blow": ((0, 2, 1), 2),
    "shuriken": ((2, 0, 0), 2, "distance"),
    "shadow-strike": ((0, 2, 1), 2, "concealed"),
    "hidden-blade": ((0, 0, 2), 2, "concealed"),
    "blowpipe": ((1, 0, 0), 1, "0 actions", "distance"),
    "quick-draw": ((0, 1, 0), 1, "0 actions"),
    "diagonal-cut": ((2, 1, 0), 2),
    "falling-blade": ((2, 1, 1), 2),
    "longbow-shot": ((2, 1, 0), 1, "distance"),
    "cave-the-chest": ((2, 1, 1), 2, "Ann 9/8/9"),
    "fatal-blow": ((3, 1, 1), 3, "2 actions", "unblockable"),
    "wild-swing": ((0, 2, 0), 2),
    "stamp": ((0, 0, 2), 2),
    "for-the-emperor": ((2, 1, 0), 2, "undodgeable"),
    "gladius-thrust": ((0, 2, 1), 2),
    "pilum": ((2, 0, 0), 2, "distance"),
    "lunge": ((2, 1, 0), 2),
    "rising-cut": ((1, 0, 2), 2),
    "mordhau": ((2, 1, 0), 2, "undodgeable"),
    "wrist-flick": ((0, 1, 0), 1, "0 actions"),
}
# An attack that it stops whole, one that it cannot meet, and what else it does.
DEFENCES = {
    "torso-right-block": ("torso-right-attack", "flank-thrust"),
    "upper-body-left-block": ("lunge", "shoulder-cut"),
    "high-guard": ("falling-blade", "lunge"),
    "low-guard": ("lower-attack", "torso-right-attack"),
    "centre-guard": ("diagonal-cut", "shuriken"),
    "jump": ("lower-attack", "chest-attack", "aim head, upper"),
    "step-back": ("shuriken", "for-the-emperor"),
    "round-shield": ("torso-attack", "shoulder-cut"),
    "kite-shield": ("bearded-axe", "mordhau"),
    "smoke-cloud": ("couched-lance", "stamp", "Bo owes chosen"),
    "iron-fan": ("chest-attack", "fatal-blow"),
    "scutum": ("hook-the-shin", "right-foot-attack"),
    "hanging-parry": ("rising-cut", "stamp"),
    "sidestep": ("pilum", "shoulder-cut"),
}
# What has changed once it is played, and whether it is dead to a warrior with 2/2/2.
TACTICS = {
    "change-of-scenery": (["no venue"], False),
    "second-wind": (["Ann 10/9/9", "Ann holds 3"], False),
    "feint": (["next concealed"], True),
    "fistful-of-sand": (["Bo owes defence"], False),
    "mead-horn": (["Ann 11/9/9"], False),
    "war-cry": (["Bo 9/8/9", "Bo owes tactical"], True),
    "squires-aid": (["Ann chooses 1"], False),
    "thrown-gauntlet": (["next +1"], False),
    "stealth": (["next +1", "next concealed"], True),
    "disguise": (["next undodgeable"], False),
    "travel-light": (["Ann owes chosen", "3 combat"], False),
    "its-a-blur": (["next unblockable"], False),
    "still-mind": (["Ann 9/9/11"], False),
    "instill-fear": (["Bo owes defence, defence"], True),
    "raw-meat": (["Ann 9/11/9"], False),
    "blood-rage": (["Ann 9/9/8", "next +2"], False),
    "last-hope": (["Ann chooses 2", "1 combat"], False),
    "close-ranks": (["3 combat"], True),
    "sling-volley": (["Bo 26 in all"], False),
    "disarm": (["Bo owes attack, attack"], True),
    "tempo": (["3 combat"], True),
}
# For Bo's next turn and then Ann's: what 2 to the upper body, torso and feet does, and the rest.
VENUES = {
    "longship-deck": (["2/2/2"], ["2/2/3"]),
    "tourney-ground": (["3/2/2"], ["3/2/2"]),
    "moonless-night": (["2/2/2"], ["2/2/2", "next concealed"]),
    "river-crossing": (["2/2/2"], ["2/3/2"]),
    "burning-village": (["2/2/2", "Bo 8/9/9"], ["2/2/2", "Ann 8/9/9", "Bo 8/9/9"]),
    "march-to-victory": (["2/2/2"], ["3/3/3", "next +1"]),
    "fencing-hall": (["2/2/2"], ["3/2/2"]),
}


def changes(arena):
    go, found = arena.state.go, []
    for player, name in (ANN, "Ann"), (BO, "Bo"):
        warrior, points = arena.warrior(player), arena.points(player)
        found += [f"{name} {'/'.join(map(str, points))}"] * (points != (9, 9, 9))
        found += [f"{name} owes {', '.join(warrior.due)}"] * bool(warrior.due)
        found += [f"{name} chooses {warrior.to_gain}"] * bool(warrior.to_gain)
        found += [f"aim {', '.join(warrior.aim)}"] * bool(warrior.aim)
    found += [f"next +{go.next_damage}"] * bool(go.next_damage)
    return found + [f"next {trait}" for trait in go.next_traits]


def test_every_card_has_a_row():
    assert sorted([*ATTACKS, *DEFENCES, *TACTICS, *VENUES]) == sorted(SET.cards)


@pytest.mark.parametrize("card", ATTACKS)
def test_an_attack(card):
    loss, when_weak, *rest = ATTACKS[card]
    arena = Arena()
    arena.play(card)
    spent = 2 - arena.state.go.combat
    traits = arena.warrior(BO).incoming[0].traits
    assert [f"{spent} actions"] * (spent != 1) + traits + changes(arena) == rest
    arena.warrior(BO).due = []
    arena.end(2)
    assert tuple(9 - each for each in arena.points(BO)) == loss
    assert card in arena.warrior(ANN).discards

    weak = Arena()
    weak.set_points(ANN, 2, 2, 2)
    weak.play(card)
    assert weak.through(BO) == [when_weak]


@pytest.mark.parametrize("card", DEFENCES)
def test_a_defence(card):
    stopped, missed, *rest = DEFENCES[card]
    arena = Arena()
    arena.state.go.combat = 4
    arena.play(missed, stopped)
    arena.end()
    whole = arena.through(BO)[0]
    arena.hold(BO, card, "chest-attack")
    assert [answer.link for answer in arena.held(BO, card).answers] == [2]
    arena.do(BO, "play", card=card, against=2)
    assert (arena.through(BO), arena.state.go.combat, changes(arena)) == ([whole, 0], 1, rest)


@pytest.mark.parametrize("card", TACTICS)
def test_a_tactical_card(card):
    expected, dead_when_weak = TACTICS[card]
    arena = Arena()
    arena.play("fencing-hall")
    arena.end(2)
    arena.hold(BO, "jump", "stamp")
    arena.play(card)
    found, go = changes(arena), arena.state.go
    if "random" in face(card).text:
        found = [f"Bo {sum(arena.points(BO))} in all"]
    held = len(arena.warrior(ANN).hand)
    found += [f"Ann holds {held}"] * (held != 1)
    found += [f"{go.combat} combat"] * (go.combat != 2) + ["no venue"] * (not arena.state.venue)
    assert (found, go.tactical, card in arena.warrior(ANN).discards) == (expected, 0, True)

    arena.set_points(ANN, 2, 2, 2)
    arena.hold(ANN, card)
    assert (arena.held(ANN, card).border == "dead") == dead_when_weak


@pytest.mark.parametrize("card", VENUES)
def test_a_venue(card):
    arena, probes = Arena(), ("chest-attack", "flank-thrust", "stamp")
    arena.play(card)
    for player, expected in zip((BO, ANN), VENUES[card], strict=True):
        arena.end()
        arena.hold(player, *probes)
        damage = "/".join(str(arena.held(player, probe).damage) for probe in probes)
        assert [damage, *changes(arena)] == expected
