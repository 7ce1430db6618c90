"""L1 to L8, as turn files. Every faction has two provinces, and every march borders the field."""

import pytest

from campaigns.rules.errors import BadInput
from campaigns.turn_file import adjudicate
from tests.campaigns.rules.test_pact_cases import FACTIONS, FIGHT, HOMES, MAP, rulings

SIZES = {"army_size": 2000, "size_support": 200, "size_fortified": 250, "size_behind": 50}
EACH_TURN, RAISING = {"claims": "each_turn"}, {"provinces_per_army": 2}
GARRISON = [{"id": "lord", "province": "field"}]
ALLIES = [["red", "blue"]]


def turn(places, orders=None, rules=None, held=None, bonuses=None, **fields):
    """An army such as "red-2" is red's. One with no place fell in turn 1."""
    given = {army: order.split() for army, order in (orders or {}).items()}
    provinces = [p | {"bonus": (bonuses or {}).get(p["id"], 0)} for p in MAP["provinces"]]
    armies = [
        {"id": army, "faction": army.split("-")[0]}
        | ({"province": at} if at else {"destroyed_turn": 1})
        for army, at in places.items()
    ]
    file = {
        "map": MAP | {"provinces": provinces},
        "factions": FACTIONS,
        "turn": 3,
        "rules": {"sight": "open"} | (rules or {}),
        "control": HOMES | (held or {}),
        "armies": armies,
        "orders": {a: dict(zip(("command", "to"), o, strict=False)) for a, o in given.items()},
    }
    return adjudicate(file | fields)


def sizes(result):
    return {each["province"]: each.get("sizes") for each in result["battles"]}


TWO = {"red-1": "field", "blue-1": "field"}


@pytest.mark.parametrize(
    ("places", "more", "red", "blue"),
    [
        ({}, {}, 2000, 2000),
        ({}, {"bonuses": {"red-keep": 300, "red-march": 5, "field": 900}}, 2305, 2000),
        ({"red-2": "field", "red-3": "green-march", "red-4": "red-keep"}, {}, 2400, 2000),
        ({"red-2": "green-march", "green-1": "green-march"}, {}, 2000, 2000),
        ({}, {"held": {"field": "red"}, "fortified": ["field"]}, 2250, 2050),
        ({}, {"held": {"field": "green"}, "fortified": ["field"]}, 2000, 2000),
        ({}, {"held": {"field": "red", "blue-march": "red"}}, 2000, 2150),
    ],
    ids=["plain", "holdings", "support", "busy", "fort", "another's fort", "behind"],
)
def test_l2_a_size_is_made_of_its_lines(places, more, red, blue):
    assert sizes(turn(TWO | places, rules=SIZES, **more))["field"] == {"red": red, "blue": blue}


@pytest.mark.parametrize(("cap", "red"), [(0, 2000), (350, 2350), (900, 2500)])
def test_l2_the_cap_holds_all_bonuses_together(cap, red):
    rules = SIZES | {"size_cap": cap}
    result = turn(TWO | {"red-2": "field"}, rules=rules, bonuses={"red-keep": 300})
    assert sizes(result)["field"]["red"] == red


def test_l2_one_army_supports_several_battles():
    fronts = {"red-1": "blue-march", "blue-1": "blue-march", "red-2": "green-march"}
    result = turn(fronts | {"green-1": "green-march", "red-3": "field"}, rules=SIZES)
    assert [each["red"] for each in sizes(result).values()] == [2200, 2200]


def test_l2_an_old_battle_is_sized_again_only_when_an_army_enters():
    places = TWO | {"green-1": "green-march"}
    assert sizes(turn(places, rules=SIZES, battles=FIGHT)) == {"field": None}
    entered = turn(places, {"green-1": "move field"}, SIZES, battles=FIGHT)
    assert sizes(entered) == {"field": dict.fromkeys(["red", "blue", "green"], 2000)}


def test_l2_sizes_come_last_and_leave_out_a_garrison():
    places = {"red-1": "field", "red-2": "blue-march"}
    rules, mine = SIZES | EACH_TURN, {"blue-march": 100}
    result = turn(places, rules=rules, bonuses=mine, garrisons=GARRISON)
    assert sizes(result) == {"field": {"red": 2300}}


@pytest.mark.parametrize(
    ("at", "others", "more", "forts"),
    [
        ("red-march", {}, {}, ["red-march"]),
        ("red-march", {"blue-1": "move red-march"}, {}, []),
        ("red-march", {"blue-1": "move red-march"}, {"pacts": ALLIES}, ["red-march"]),
        ("green-march", {}, {}, []),
    ],
    ids=["own", "attacked", "visited", "claimed only after"],
)
def test_l4_fortifying(at, others, more, forts):
    places = {"red-1": at, "blue-1": "field"}
    result = turn(places, {"red-1": "fortify"} | others, SIZES | EACH_TURN, **more)
    assert (result["fortified"], result["positions"]["red-1"]) == (forts, at)
    assert "L4" in rulings(result, "red-1")


def test_l4_a_team_mates_capture_comes_first_and_a_rival_may_have_left():
    places = {"red-1": "field", "red-2": "field", "red-3": "red-march", "blue-1": "red-march"}
    orders = {"red-1": "fortify", "red-2": "capture", "red-3": "fortify", "blue-1": "move red-keep"}
    assert turn(places, orders, SIZES)["fortified"] == ["field", "red-march"]


def test_l4_a_fort_falls_for_good_even_if_its_province_is_won_back_at_the_same_bell():
    places = {"blue-1": "red-march", "red-1": "red-keep"}
    orders = {"blue-1": "capture_move field", "red-1": "move red-march"}
    result = turn(places, orders, SIZES | EACH_TURN, fortified=["red-march", "red-keep"])
    assert (result["control"]["red-march"], result["fortified"]) == ("red", ["red-keep"])


@pytest.mark.parametrize(
    ("places", "more", "holder"),
    [
        ({"red-1": "field"}, {}, "red"),
        (TWO, {}, None),
        (TWO, {"pacts": ALLIES}, None),
        ({"red-1": "field"}, {"garrisons": GARRISON}, None),
        ({"red-1": "field"}, {"held": {"field": "blue"}, "pacts": ALLIES}, "blue"),
    ],
)
def test_l5_claims_at_every_bell(places, more, holder):
    assert turn(places, rules=EACH_TURN, **more)["control"].get("field") == holder


def test_l5_even_an_army_that_has_just_returned_claims():
    result = turn({"red-1": None}, {"red-1": "return"}, EACH_TURN, {"red-keep": "blue"})
    assert (result["control"]["red-keep"], rulings(result, "red-1")) == ("red", ["R2", "L5"])


@pytest.mark.parametrize(
    ("places", "more", "raised"),
    [
        ({"red-1": "red-march"}, {}, ["red-2"]),
        ({"red-2": "red-march"}, {}, ["red-1"]),
        ({}, {}, ["red-1"]),
        ({"red-1": "red-march", "red-2": None}, {}, []),
        ({"red-1": "red-march"}, {"held": {"red-keep": "blue", "field": "red"}}, []),
        ({"red-1": "red-march", "blue-1": "red-keep"}, {}, []),
        ({"red-1": "red-march", "blue-1": "red-keep"}, {"pacts": ALLIES}, ["red-2"]),
        ({"red-1": "red-march"}, {"last_turn": True}, []),
    ],
)
def test_l6_raising(places, more, raised):
    after = turn(places, rules=RAISING, **more)["positions"]
    new = {army: at for army, at in after.items() if army not in places and "red" in army}
    assert new == dict.fromkeys(raised, "red-keep")


def test_l6_counts_this_bells_claims():
    places, rules = {"red-1": "field"}, {"provinces_per_army": 3}
    assert "red-2" not in turn(places, rules=rules)["positions"]
    assert "red-2" in turn(places, rules=rules | EACH_TURN)["positions"]


@pytest.mark.parametrize(("goal", "last"), [(2, True), (3, False)])
def test_l7_a_score_makes_the_next_turn_the_last(goal, last):
    assert turn({}, rules={"points_to_win": goal})["next_turn_is_last"] is last


def test_l8_those_with_no_battle_are_paired_with_holdings_and_behind_alone():
    places, rules = TWO | {"green-1": "green-keep", "green-2": "green-keep"}, {"open_games": True}
    more = {"held": {"field": "grey"}, "bonuses": {"grey-keep": 7}, "fortified": ["grey-keep"]}
    games = turn(places, rules=SIZES | rules, **more)["open_games"]
    assert games == [{"factions": ["green", "grey"], "sizes": {"green": 2050, "grey": 2007}}]
    assert turn(places, rules=rules, last_turn=True)["open_games"] == []


def test_l8_pairs_are_near_in_score():
    result = turn({}, rules={"open_games": True}, earned={"red": 9, "grey": 8})
    assert [each["factions"] for each in result["open_games"]] == [
        ["blue", "green"],
        ["grey", "red"],
    ]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"orders": {"red-1": "fortify"}}, "orders.red-1: This event has no forts"),
        ({"fortified": ["field"]}, "fortified: there is no province that a faction controls"),
        ({"bonuses": {"field": 10_000}}, "must be 9999 or less"),
        ({"rules": {"provinces_per_army": 0}}, "rules.provinces_per_army: must be 1 or more"),
    ],
)
def test_what_cannot_be_is_named(fields, message):
    with pytest.raises(BadInput, match=message):
        turn({"red-1": "field"}, **fields)
