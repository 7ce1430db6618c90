"""Offering, answering, ending and breaking a pact, and who is told."""

import pytest

from campaigns import gate
from campaigns.actions.reading import action_from
from campaigns.clock import pending_orders
from tests.support.events import ally

RED, BLUE, GREEN = (f"{each}-overlord" for each in ("red", "blue", "green"))
WHY = {"reason": "A slip"}


@pytest.fixture
def council(site):
    return site.small_war(format="council", people="one_a_seat", turns=5)


def pacts(war, seat="referee"):
    return [each["factions"] for each in war.briefing(seat)["pacts"]]


def headlines(war):
    return [each["text"] for each in war.briefing("war-room")["story"]["headlines"]]


@pytest.mark.parametrize(
    ("sender", "kind", "fields", "error"),
    [
        (RED, "offer_pact", {"faction": "red"}, "not_a_rival"),
        (RED, "offer_pact", {"faction": "pink"}, "unknown_faction"),
        (RED, "offer_pact", {"faction": "blue"}, "already_allies"),
        (RED, "offer_pact", {"faction": "green"}, "already_offered"),
        (BLUE, "offer_pact", {"faction": "green", "last_turn": 1}, "past_turn"),
        (BLUE, "offer_pact", {"faction": "green", "last_turn": 6}, "future_turn"),
        (BLUE, "offer_pact", {"faction": "green", "terms": "x" * 501}, "bad_form"),
        (RED, "answer_pact", {"faction": "green", "accept": True}, "no_offer"),
        (
            GREEN,
            "answer_pact",
            {"faction": "red", "accept": True, "seen": {"terms": "Old"}},
            "stale_view",
        ),
        (RED, "break_pact", {"faction": "blue", "turn": 2}, "pact_too_new"),
        (RED, "break_pact", {"faction": "blue", "turn": 1}, "stale_turn"),
        (GREEN, "break_pact", {"faction": "blue", "turn": 2}, "no_pact"),
        (BLUE, "withdraw_offer", {"faction": "green"}, "no_offer"),
    ],
)
def test_what_cannot_be_done_changes_nothing(council, sender, kind, fields, error):
    council.ring()
    ally(council, "red", "blue")
    council.do(RED, "offer_pact", faction="green")
    before = council.briefing()
    assert council.refused(sender, kind, **fields)[1] == error
    assert council.briefing() == before


def test_an_offer_is_withdrawn_declined_or_lapses(council):
    late = GREEN, "answer_pact"
    for ends in (
        lambda: council.do(RED, "withdraw_offer", faction="green"),
        lambda: council.do(*late, faction="red", accept=False),
        council.ring,
    ):
        council.do(RED, "offer_pact", faction="green")
        ends()
        assert council.refused(*late, faction="red", accept=True) == (409, "no_offer")


def test_a_battle_is_in_the_way_until_a_truce_and_then_the_peace_lasts(council):
    council.ring(red_1="ford", blue_1="ford")
    council.do(RED, "offer_pact", faction="blue")
    assert council.refused(BLUE, "answer_pact", faction="red", accept=True) == (409, "at_war")
    assert "You can accept it once" in council.page(BLUE).text
    for army in "red-1", "blue-1":
        council.do(army, "declare", choice="truce")
    council.do(BLUE, "answer_pact", faction="red", accept=True)
    council.ring()
    assert council.briefing()["tables"] == []


def test_in_two_rooms_no_refusal_tells_of_a_battle_and_the_battle_goes_on(war):
    war.fight_at_the_ford()
    ally(war, "red", "blue")
    assert len(war.briefing()["tables"]) == 1


def test_an_event_can_do_without(site):
    war = site.small_war(rules={"pacts": False})
    assert war.refused(RED, "offer_pact", faction="blue") == (409, "no_pacts")
    assert "Offer a pact" not in war.page(RED).text


def test_a_pact_covers_the_bell_of_its_last_turn_and_its_lapse_is_no_betrayal(council):
    ally(council, "red", "blue", last_turn=1, open=True)
    council.ring(red_1="ford", blue_1="ford")
    assert (pacts(council), council.briefing()["tables"]) == ([["blue", "red"]], [])
    council.do(RED, "break_pact", faction="blue", turn=2)
    council.ring()
    assert (pacts(council), len(council.briefing()["tables"])) == ([], 1)
    assert headlines(council) == ["blue and red end their pact"]


def test_it_ends_in_friendship_only_once_both_agree(council):
    ally(council, "red", "blue")
    council.do(RED, "end_pact", faction="blue")
    council.ring()
    council.do(BLUE, "end_pact", faction="red")
    assert council.refused(RED, "end_pact", faction="blue", on=False) == (409, "pact_ending")
    assert pacts(council) == [["blue", "red"]]
    council.ring()
    assert (pacts(council), headlines(council)) == ([], [])


def test_a_betrayal_can_be_taken_back_rewound_and_is_the_first_headline(council):
    ally(council, "red", "blue", terms="The ford is ours")
    council.ring(red_1="ford")
    council.do(RED, "break_pact", faction="blue", turn=2)
    council.do(RED, "break_pact", faction="blue", turn=2, on=False)
    council.ring(red_1="woadfen", blue_1="bluehall")
    council.do(RED, "break_pact", faction="blue", turn=3)
    council.order("red-1", "capture")
    council.ring()
    assert headlines(council)[0] == "red betray blue"
    assert council.briefing(BLUE)["news"][0] == "red break their pact with blue."
    council.do("referee", "rewind", turn=1, **WHY)
    for _ in range(2):
        council.ring()
        assert pacts(council) == [["blue", "red"]]
    council.ring()
    assert (pacts(council), council.briefing()["control"]["woadfen"]) == ([], "red")
    ally(council, "red", "green")
    for _ in range(2):
        council.ring()
    council.reveal()
    awards = {each["title"]: each["factions"] for each in council.briefing()["results"]["awards"]}
    assert (awards["The Oathbreaker"], awards["The Faithful"]) == (["red"], ["green"])
    for page, said in ("replay/", "red break their pact"), ("write-up.md", "**red** betray blue"):
        told = council.page(GREEN, page).text
        assert (said in told, "a pact" in told or "secret pact" in told) == (True, True)
        assert "The ford is ours" not in told


def test_a_breaking_that_arrived_before_the_bell_counts_like_an_order(council, clock, monkeypatch):
    ally(council, "red", "blue")
    council.ring()
    arrived = clock.now
    clock.wait(1)
    with monkeypatch.context() as waiting:
        waiting.setattr(type(pending_orders.pending_orders()), "awaited", lambda *_: True)
        council.ring()
        assert council.refused(RED, "break_pact", faction="blue", turn=2)[1] == "turn_closed"
        action = action_from({"id": "a", "type": "break_pact", "faction": "blue", "turn": 2})
        gate.submit(council.id, action, [council.codes[RED]], stamp=arrived)
    gate.tick(council.id)
    assert (council.turn, pacts(council)) == (3, [])


def test_a_faction_with_only_allies_at_a_table_has_no_say(council):
    ally(council, "red", "blue")
    ally(council, "red", "green")
    council.ring(red_1="ford", blue_1="ford", green_1="ford")
    assert council.refused("red-1", "declare", choice="fight") == (409, "no_say")
    assert council.refused("red-1", "draw", army="red-1") == (409, "no_say")
    assert "no part in this battle" in council.page("red-1").text
    for army in "blue-1", "green-1":
        council.do(army, "declare", choice="truce")
    council.ring()
    for army in "blue-1", "green-1":
        council.do(army, "draw", army=army)
    assert council.briefing()["tables"] == []


def test_allies_take_their_stakes_back_and_never_duel(council):
    ally(council, "red", "blue")
    council.do("referee", "set_table_game", game="generals")
    council.ring(red_1="ford", blue_1="ford", green_1="ford")
    council.do("green-1", "declare", choice="fight")
    council.do("blue-1", "play_cards", count=1)
    assert "green-1" in council.briefing()["tables"][0]["game"]["pair"]
    council.do("referee", "eliminate", army="green-1", by="red-1")
    assert (council.briefing()["tables"], council.briefing("blue-1")["cards"]) == ([], 1)


def test_a_faction_that_leaves_takes_its_pacts_with_it(council):
    ally(council, "red", "blue")
    council.do("referee", "retire_faction", faction="blue", **WHY)
    assert pacts(council) == []


@pytest.mark.parametrize(
    ("format", "privy", "told"),
    [
        ("classic", {RED, BLUE}, {GREEN, "war-room"}),
        ("council", {RED, BLUE, "red-1"}, {GREEN, "war-room", "battle-room"}),
    ],
)
def test_an_open_pact_is_known_where_the_map_is_and_its_terms_are_not(site, format, privy, told):
    war = site.small_war(format=format, people="one_a_seat")
    ally(war, "red", "blue", open=True, terms="<b>Halves</b>")
    for seat in RED, BLUE, GREEN, "red-1", "war-room", "battle-room":
        terms = [each["terms"] for each in war.briefing(seat)["pacts"]]
        assert terms == (["<b>Halves</b>"] if seat in privy else [None] * (seat in told)), seat
    assert "&lt;b&gt;Halves" in war.page(RED).text
    assert 'id="tie-blue-red"' in war.page("war-room").text


def test_a_proposal_to_end_a_pact_is_owed_an_answer_even_while_orders_are(council):
    ally(council, "red", "blue")
    council.do(RED, "end_pact", faction="blue")
    asked = "red ask to end your pact as friends"
    assert [asked in council.page(seat).text for seat in (RED, BLUE)] == [False, True]


@pytest.mark.parametrize(("neutral", "silent"), [(True, 0), (False, 2)])
def test_talks_count_against_silence_only_where_no_referee_plays(site, neutral, silent):
    war = site.small_war(format="council", rules={"neutral_referee": neutral})
    war.ring()
    war.ring()
    war.do(RED, "offer_pact", faction="blue")
    [row] = [each for each in war.briefing()["seats"] if each["id"] == RED]
    assert row["silent_turns"] == silent


def test_a_playing_referees_desk_does_not_claim_that_nothing_has_happened(council):
    ally(council, "red", "blue")
    assert "The players’ entries are hidden until you look." in council.page("referee").text


def test_the_betrayed_are_told_on_whatever_tab_they_have_open(council):
    ally(council, "red", "blue")
    council.ring()
    council.do(RED, "break_pact", faction="blue", turn=2)
    council.ring()
    said = "red have broken their pact with you."
    assert [said in council.page(seat).text for seat in (RED, BLUE, GREEN)] == [False, True, False]
