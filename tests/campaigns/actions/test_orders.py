"""Phones and paper in one intake."""

import pytest

from campaigns import tasks


@pytest.fixture
def war(clock, site):
    return site.small_war()


def card(war, army, command, to=None, **more):
    return war.do("referee", "order", seat=army, turn=war.turn, command=command, to=to, **more)


def intake(war, army):
    return next(row for row in war.briefing()["intake"] if row["army"] == army)


def where(war, army):
    return war.briefing()["positions"][army]


def test_the_last_order_counts_and_never_carries_over(war):
    war.order("red-2", "capture")
    war.order("red-2", "move", "rustmoor")
    war.ring()
    assert where(war, "red-2") == "rustmoor"
    assert war.briefing("red-2")["order"] is None
    assert "Move to Rustmoor" in war.page("red-2", "orders/").text


def test_a_change_after_the_deadline_is_refused_and_the_old_order_counts(war, clock):
    war.order("red-1", "move", "ford")
    clock.wait(900)
    assert war.refused("red-1", "order", turn=1, command="stand") == (409, "too_late")
    tasks.sweep()
    assert where(war, "red-1") == "ford"
    assert war.briefing("red-1")["order"] is None
    assert "too late: Stand" in war.page("referee", "journal/?army=red-1").text


def test_a_slow_retry_never_overwrites_a_newer_order(war):
    war.do("red-1", "order", id="second", replaces="first", turn=1, command="capture")
    refusal = war.refused("red-1", "order", id="first", replaces=None, turn=1, command="stand")
    assert refusal == (409, "superseded")
    assert war.briefing("red-1")["order"]["command"] == "capture"


def test_an_order_that_cannot_work_is_taken_without_comment(war):
    near, far = war.order("red-1", "move", "ford"), war.order("red-1", "move", "bluehall")
    assert near | {"id": ""} == far | {"id": ""}
    war.ring()
    assert where(war, "red-1") == "rustmoor"


def test_an_army_at_a_table_can_order_only_once_it_is_free(war):
    war.ring(red_1="ford", blue_1="ford")
    assert war.refused("red-1", "order", turn=2, command="capture") == (409, "engaged")
    war.do("referee", "declare_table", army="red-1", choice="truce")
    war.ring(red_1="mossdale")
    assert where(war, "red-1") == "mossdale"


def test_stand_nothing_late_and_unreadable_look_different(war):
    war.order("red-1", "stand")
    war.do("referee", "spoil_card", turn=1, seat="blue-1", mark="late")
    war.do("referee", "spoil_card", turn=1, seat="blue-2", mark="unreadable")
    lines = {line["armies"][0]: line["text"] for line in war.briefing()["preview"]["lines"]}
    reasons = {lines[army].split(" ", 2)[2] for army in ("red-1", "red-2", "blue-1", "blue-2")}
    assert len(reasons) == 4


def test_an_unreadable_card_displaces_an_order_but_a_late_one_does_not(war):
    for army, mark in ("red-1", "late"), ("blue-1", "unreadable"):
        war.order(army, "move", "ford")
        war.do("referee", "spoil_card", turn=1, seat=army, mark=mark)
    war.ring()
    assert (where(war, "red-1"), where(war, "blue-1")) == ("ford", "woadfen")


def test_the_turn_waits_for_a_paper_seats_card(war, clock):
    war.do("referee", "set_seat", seat="red-1", plays="paper")
    clock.wait(905)
    tasks.sweep()
    assert (war.briefing()["phase"], war.briefing()["waiting"]) == ("closed", "cards")
    assert war.refused("referee", "order", seat="red-1", turn=1, command="stand")[1] == "too_late"
    assert war.refused("blue-1", "order", turn=1, command="move", to="ford")[1] == "too_late"
    card(war, "red-1", "move", "ford", before_bell=True)
    war.do("referee", "cards_in", turn=1)
    assert (war.turn, where(war, "red-1"), where(war, "blue-1")) == (2, "ford", "woadfen")


def test_the_turn_does_not_wait_for_a_paper_seat_at_a_table(war):
    war.fight_at_the_ford()
    war.do("referee", "set_seat", seat="red-1", plays="paper")
    war.ring()
    assert war.turn == 3


def test_a_referee_can_hold_one_turn_for_cards(war):
    war.do("referee", "hold", turn=1)
    war.ring()
    assert war.briefing()["waiting"] == "cards"
    war.do("referee", "cards_in", turn=1)
    war.ring()
    assert war.turn == 3


def test_of_a_card_and_a_phone_order_the_later_hand_in_counts(war, clock):
    handed_at = clock.now.isoformat()
    clock.wait(10)
    for army in "red-1", "blue-1":
        war.order(army, "capture")
    clock.wait(10)
    card(war, "red-1", "stand")
    card(war, "blue-1", "stand", handed_at=handed_at)
    for army, source in ("red-1", "card"), ("blue-1", "phone"):
        assert intake(war, army)["clash"]
        assert intake(war, army)["counted"]["source"] == source
    assert war.page("referee", "cards/").text.count("card and phone") == 2


@pytest.mark.parametrize("sender", ["red-1", "referee"])
def test_an_order_replaces_only_the_one_that_it_names(war, sender):
    war.do("red-1", "order", id="fourth", replaces="third", turn=1, command="capture")
    second = {"seat": "red-1", "replaces": "first", "turn": 1, "command": "stand"}
    assert war.refused(sender, "order", **second) == (409, "superseded")
    war.do(sender, "order", **second | {"replaces": "fourth"})


def test_a_clash_outlasts_any_number_of_phone_orders(war):
    card(war, "red-1", "stand")
    for _ in range(8):
        war.order("red-1", "capture")
    assert intake(war, "red-1")["clash"]
