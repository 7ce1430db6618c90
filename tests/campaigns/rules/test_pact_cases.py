"""T2 to T6, as turn files. Unless a case says otherwise, red and blue are allies on an open map."""

import pytest

from campaigns.rules.errors import BadInput
from campaigns.turn_file import adjudicate

FACTIONS = ["red", "blue", "green", "grey"]
# Each faction has a Capitol and a march, and every march borders the field.
MAP = {
    "provinces": [
        {"id": "field"},
        *({"id": f"{each}-keep", "home": each, "capitol": True} for each in FACTIONS),
        *({"id": f"{each}-march", "home": each} for each in FACTIONS),
    ],
    "borders": [[f"{f}-march", to] for f in FACTIONS for to in (f"{f}-keep", "field")],
}
HOMES = {each["id"]: each["home"] for each in MAP["provinces"] if "home" in each}
RED_BLUE, RED_GREEN = ["blue", "red"], ["green", "red"]
THREE = {"red": "field", "blue": "field", "green": "field"}
FIGHT = [{"province": "field", "state": "fighting"}]


def turn(places, orders=None, holder=None, rules=None, **fields):
    """Each faction has one army, of its own name. An order is such as "move field"."""
    given = {army: order.split() for army, order in (orders or {}).items()}
    return adjudicate(
        {
            "map": MAP,
            "factions": FACTIONS,
            "turn": 3,
            "rules": {"sight": "open"} | (rules or {}),
            "control": HOMES | ({"field": holder} if holder else {}),
            "armies": [{"id": f, "faction": f, "province": at} for f, at in places.items()],
            "orders": {a: dict(zip(("command", "to"), o, strict=False)) for a, o in given.items()},
            "pacts": [RED_BLUE],
        }
        | fields
    )


def battles(result):
    return {each["province"]: each["armies"] for each in result["battles"]}


def rulings(result, army):
    return [each["ruling"] for each in result["outcomes"][army]]


def test_t2_allies_share_a_province_in_peace():
    result = turn({"red": "red-march", "blue": "field"}, {"red": "move field"})
    assert (result["positions"]["red"], battles(result)) == ("field", {})
    assert result["pacts"] == [RED_BLUE]


def test_t2_one_hostile_army_brings_everyone_there_into_a_battle():
    result = turn(THREE | {"green": "green-march"}, {"green": "move field"})
    assert battles(result) == {"field": ["blue", "green", "red"]}


def test_t1_an_allys_ally_is_nothing():
    result = turn(THREE, pacts=[RED_BLUE, RED_GREEN])
    assert battles(result) == {"field": ["blue", "green", "red"]}


def test_t2_a_garrison_is_hostile_to_all():
    result = turn(
        {"red": "field", "blue": "field"}, garrisons=[{"id": "ogre", "province": "field"}]
    )
    assert battles(result) == {"field": ["blue", "ogre", "red"]}


def test_t2_a_battle_ends_with_its_last_foe_and_the_allies_carry_out_their_orders():
    beaten = [{"army": "green", "by": "red"}]
    result = turn(THREE, {"blue": "move blue-march"}, battles=FIGHT, results=beaten)
    assert (result["positions"]["blue"], battles(result)) == ("blue-march", {})


def test_t2_beating_an_ally_earns_nothing():
    beaten = [{"army": "blue", "by": "red"}, {"army": "green", "by": "red"}]
    result = turn(THREE, rules={"points_win": 3}, battles=FIGHT, results=beaten)
    assert result["earned"]["red"] == 3


def test_t2_a_faction_with_no_foe_in_a_draw_earns_nothing():
    drawn = {"battles": FIGHT, "results": [{"draw": "field"}], "pacts": [RED_BLUE, RED_GREEN]}
    earned = turn(THREE, rules={"points_draw": 1}, **drawn)["earned"]
    assert earned == {"red": 0, "blue": 1, "green": 1, "grey": 0}


def test_t3_no_capture_takes_an_allys_province():
    result = turn({"red": "field"}, {"red": "capture_move red-march"}, holder="blue")
    assert (result["control"]["field"], rulings(result, "red")) == ("blue", ["T3", "M1"])


def test_t3_no_claim_does():
    assert turn({"red": "field"}, holder="blue", last_turn=True)["control"]["field"] == "blue"


def test_t3_no_victory_does():
    won = {"battles": FIGHT, "results": [{"army": "green", "by": "red"}]}
    places, rules = {"red": "field", "green": "field"}, {"victor_takes_province": True}
    assert turn(places, holder="blue", rules=rules, **won)["control"]["field"] == "blue"
    assert turn(places, holder="grey", rules=rules, **won)["control"]["field"] == "red"


def test_t3_a_defeat_that_leaves_two_allies_changes_no_control():
    won = {"battles": FIGHT, "results": [{"army": "green", "by": "red"}]}
    result = turn(THREE, holder="green", rules={"victor_takes_province": True}, **won)
    assert result["control"]["field"] == "green"


@pytest.mark.parametrize("last_turn", [False, True])
def test_t3_an_ally_blocks_a_capture_and_a_claim(last_turn):
    result = turn({"red": "field", "blue": "field"}, {"red": "capture"}, last_turn=last_turn)
    assert "field" not in result["control"]


def test_t3_a_forbidden_capture_still_spoils_another():
    places, rules = {"red": "field", "green": "field"}, {"capture_under_truce": True}
    both = turn(places, {"red": "capture", "green": "capture"}, "blue", rules)
    alone = turn(places, {"green": "capture"}, "blue", rules)
    assert (both["control"]["field"], alone["control"]["field"]) == ("blue", "green")


@pytest.mark.parametrize(("guest", "refuge"), [("blue", "red-march"), ("grey", "red-keep")])
def test_t4_an_ally_bars_no_refuge(guest, refuge):
    lost = {"battles": FIGHT, "results": [{"army": "red", "by": "green"}]}
    places = {"red": "field", "green": "field", guest: "red-march"}
    assert turn(places, rules={"defeat": "retreat"}, **lost)["positions"]["red"] == refuge


def test_t4_an_army_that_retreats_among_warring_allies_enters_their_battle():
    result = turn(
        {"red": "field", "grey": "field", "blue": "red-march", "green": "red-march"},
        rules={"defeat": "retreat"},
        pacts=[RED_BLUE, RED_GREEN],
        battles=[*FIGHT, {"province": "red-march", "state": "fighting"}],
        results=[{"army": "red", "by": "grey"}],
    )
    (battle,) = result["battles"]
    assert (battle["armies"], battle["entrants"]) == (["blue", "green", "red"], ["red"])


@pytest.mark.parametrize(
    "settled", [{"results": [{"draw": "field"}]}, {}], ids=["a draw", "unplayed"]
)
def test_t4_an_absent_controllers_allies_count_as_its_own_though_they_are_hostile(settled):
    result = turn(
        {"blue": "field", "green": "field", "grey": "field"},
        {"green": "move green-march"},
        holder="red",
        rules={"defeat": "retreat", "unplayed": "holder"},
        pacts=[RED_BLUE, RED_GREEN],
        battles=FIGHT,
        **settled,
    )
    assert result["positions"] == {"blue": "field", "green": "green-march", "grey": "grey-march"}


def test_t4_an_unplayed_battle_between_the_controllers_allies_moves_nobody():
    result = turn(
        {"blue": "field", "green": "field"},
        {"green": "move green-march"},
        holder="red",
        rules={"unplayed": "holder"},
        pacts=[RED_BLUE, RED_GREEN],
        battles=FIGHT,
    )
    assert (result["positions"], battles(result)) == ({"blue": "field", "green": "green-march"}, {})


def test_t4_allies_who_swap_roll():
    orders = {"red": "move field", "blue": "move red-march"}
    result = turn({"red": "red-march", "blue": "field"}, orders, rolls={"red": [9], "blue": [2]})
    assert (result["positions"], battles(result)) == ({"blue": "field", "red": "field"}, {})


def test_t5_the_bell_that_breaks_a_pact_carries_the_attack():
    result = turn(
        {"red": "field", "blue": "blue-march"},
        {"red": "capture_move blue-march"},
        holder="blue",
        breaks=[["red", "blue"]],
    )
    assert (result["control"]["field"], result["pacts"]) == ("red", [])
    assert battles(result) == {"blue-march": ["blue", "red"]}


@pytest.mark.parametrize(("order", "met"), [("move blue-march", False), ("stand", True)])
def test_t5_former_allies_meet_only_if_both_remain(order, met):
    result = turn({"red": "field", "blue": "field"}, {"blue": order}, breaks=[["red", "blue"]])
    assert bool(battles(result)) is met


def test_t5_open_battles_are_settled_while_the_pact_holds():
    rules = {"unplayed": "holder"}
    result = turn(THREE, holder="blue", rules=rules, battles=FIGHT, breaks=[["red", "blue"]])
    assert result["positions"] == {"blue": "field", "green": None, "red": "field"}
    assert battles(result) == {"field": ["blue", "red"]}


def test_t6_in_two_rooms_allies_meet_and_the_pact_holds():
    result = turn({"red": "field", "blue": "field"}, rules={"sight": "rooms"})
    assert (battles(result), result["pacts"]) == ({"field": ["blue", "red"]}, [RED_BLUE])


@pytest.mark.parametrize(("blue", "pacts"), [("blue-march", []), ("field", [RED_BLUE])])
def test_t6_only_a_capture_that_succeeds_breaks_it(blue, pacts):
    result = turn({"red": "field", "blue": blue}, {"red": "capture"}, "blue", {"sight": "rooms"})
    assert (result["pacts"], result["control"]["field"]) == (pacts, "blue" if pacts else "red")


@pytest.mark.parametrize(
    ("fields", "place"),
    [
        ({"pacts": [["red", "red"]]}, "pacts.0"),
        ({"pacts": [["red", "pink"]]}, "pacts.0"),
        ({"pacts": [["red", "blue"], ["blue", "red"]]}, "pacts.1"),
        ({"rules": {"pacts": False}}, "pacts.0"),
        ({"breaks": [["red", "green"]]}, "breaks.0"),
        ({"battles": FIGHT}, "battles"),
    ],
)
def test_an_impossible_file_is_told_its_place(fields, place):
    with pytest.raises(BadInput, match=f"^{place}: "):
        turn({"red": "field", "blue": "field"}, **fields)
