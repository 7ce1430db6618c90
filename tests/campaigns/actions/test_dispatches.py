"""Plans, dispatches, and Returns that are left in advance."""

import pytest

from tests.support.mischief import letters_of

ORDERS = {"red-1": {"command": "move", "to": "ford"}, "red-2": {"command": "stand", "to": None}}
NOTE = "Trust nobody"


@pytest.fixture
def written(war):
    war.do("red-overlord", "plan", turn=1, orders=ORDERS)
    war.do("red-overlord", "set_relation", faction="blue", relation="enemy")
    war.do("red-overlord", "write_dispatch", turn=1, note=NOTE)
    return war


def part_for(war, reader):
    parts = war.briefing("red-messenger")["dispatches"][0]["parts"]
    return next(part for part in parts if part["reader"] == reader)


def carry(war, writer="red-overlord"):
    war.do("red-messenger", "take_dispatch", **letters_of(war, writer))


def test_each_scan_changes_only_what_its_two_hands_may_know(written):
    war = written

    def changed_by(seat, letters):
        before = {each: war.briefing(each) for each in war.codes}
        war.do(seat, "take_dispatch", letters=letters.lower())
        return {each for each in war.codes if war.briefing(each) != before[each]}

    first = letters_of(war, "red-overlord")["letters"]
    assert changed_by("red-messenger", first) == {"red-overlord", "red-messenger"}
    assert changed_by("red-messenger", first) == set()
    assert changed_by("red-1", part_for(war, "red-1")["letters"]) == {"red-messenger", "red-1"}
    (received,) = war.briefing("red-1")["received"]
    assert received["orders"] == {"red-1": ORDERS["red-1"]}
    assert (received["note"], received["relations"]) == (NOTE, {"blue": "enemy"})
    assert war.briefing("red-1")["order"] is None
    assert NOTE not in war.page("referee", "journal/").text + str(war.briefing())


def test_letters_are_good_for_one_reader_of_one_team_in_one_turn(written):
    war, first = written, letters_of(written, "red-overlord")
    for seat in "blue-messenger", "red-1", "red-overlord":
        assert war.refused(seat, "take_dispatch", **first) == (409, "unknown_dispatch")
    carry(war)
    letters = part_for(war, "red-1")["letters"]
    for seat in "red-2", "blue-1", "red-messenger":
        assert war.refused(seat, "take_dispatch", letters=letters) == (409, "unknown_dispatch")
    war.ring()
    assert war.refused("red-1", "take_dispatch", letters=letters, turn=1) == (409, "stale_dispatch")
    assert war.refused("red-1", "take_dispatch", letters=letters) == (409, "unknown_dispatch")
    assert war.briefing("red-overlord")["plan"] == {}


def test_a_dispatch_holds_the_plan_as_it_was_written_and_outlasts_a_rewind(written):
    written.do("red-overlord", "plan", turn=1, orders={"red-1": None})
    carry(written)
    written.ring()
    written.do("referee", "rewind", turn=1, reason="A slip")
    assert part_for(written, "red-1")["orders"] == {"red-1": ORDERS["red-1"]}
    assert list(written.briefing("red-overlord")["plan"]) == ["red-2"]


def test_a_warlords_note_goes_back_the_same_way(war):
    assert war.refused("red-1", "write_dispatch", turn=1) == (422, "empty_dispatch")
    war.do("red-1", "write_dispatch", turn=1, note=NOTE)
    carry(war, "red-1")
    assert war.briefing("red-overlord")["received"] == []
    war.do("red-overlord", "take_dispatch", letters=part_for(war, "red-overlord")["letters"])
    assert war.briefing("red-overlord")["received"][0]["note"] == NOTE


def test_an_overlord_who_is_messenger_too_scans_nothing_from_themselves(war):
    war.do("referee", "share_seats", faction="red")
    war.do("red-overlord", "write_dispatch", turn=1, note=NOTE)
    assert war.get("red-overlord", "/api/briefing?seat=red-messenger").json()["dispatches"]
    war.do("red-1", "write_dispatch", turn=1, note="Aye")
    war.do("red-overlord", "take_dispatch", **letters_of(war, "red-1"))
    assert war.briefing("red-overlord")["received"][0]["note"] == "Aye"


def test_a_plan_is_for_ones_own_armies_and_a_writer_has_six_dispatches(written):
    rival = {"blue-1": {"command": "stand"}}
    assert written.refused("red-overlord", "plan", turn=1, orders=rival) == (422, "unknown_army")
    for _ in range(5):
        written.do("red-overlord", "write_dispatch", turn=1)
    assert written.refused("red-overlord", "write_dispatch", turn=1)[1] == "too_many_dispatches"


@pytest.mark.parametrize(("turns", "points"), [(6, 3), (1, 4)])
def test_a_plan_says_what_it_would_score_with_the_last_turns_claims(site, turns, points):
    war = site.small_war(turns=turns)
    war.do("referee", "set_destroyed", army="blue-2", reason="Staged")
    war.do("referee", "set_position", army="red-2", province="bluehall", reason="Staged")
    war.do("red-overlord", "plan", turn=1, orders=ORDERS | {"red-2": {"command": "capture"}})
    assert war.briefing("red-overlord")["plan_points"] == points


def test_a_messenger_sees_who_has_sealed_and_the_teams_results(war):
    war.fight_at_the_ford()
    war.order("red-2", "capture")
    war.do("referee", "eliminate", army="blue-1", by="red-1")
    told = war.briefing("red-messenger")
    assert [hand["sealed"] for hand in told["hands"]] == [False, True]
    assert [(each["army"], each["by"]) for each in told["defeats"]] == [("blue-1", "red-1")]
    assert war.briefing("green-messenger")["defeats"] == []


def test_a_return_left_in_advance_is_handed_in_when_it_can_count(site):
    war = site.small_war(rules={"return_delay": 3})
    assert war.refused("red-1", "leave_return") == (409, "not_destroyed")
    war.do("referee", "set_destroyed", army="red-1", reason="Staged")
    war.do("red-1", "leave_return")
    war.ring()
    assert war.briefing("red-1")["order"] is None
    war.ring()
    assert war.briefing("red-1")["order"]["command"] == "return"
    war.ring()
    told = war.briefing("red-1")
    assert war.briefing()["positions"]["red-1"] == told["capitol"] == "redkeep"
    assert (told["return_left"], told["order"]) == (False, None)
