"""An action says what its sender saw, and is refused if that has changed."""

import pytest

STALE = (409, "stale_view")


def test_one_card_pass_sent_by_two_referees_moves_one_card(war):
    war.do("red-overlord", "deal", cards={"red-1": 2, "red-2": 0})
    sent = {"seat": "red-1", "seen": {"cards": 2}}
    war.do("referee", "pass_cards", **sent)
    assert war.refused("referee", "pass_cards", **sent) == STALE
    assert war.briefing("red-messenger")["carried"] == 1


@pytest.mark.parametrize("second", ["fight", "truce"])
def test_a_table_decides_once(war, second):
    war.ring(red_1="ford", blue_1="ford")
    sent = {"army": "red-1", "seen": {"state": "face_off"}}
    war.do("referee", "declare_table", choice="fight", **sent)
    assert war.refused("referee", "declare_table", choice=second, **sent) == STALE
    assert (len(war.briefing()["changes"]), len(war.briefing()["tables"])) == (1, 1)


def test_an_undo_strikes_nothing_that_its_page_did_not_list(war):
    war.fight_at_the_ford()
    (vote,) = war.briefing()["changes"]
    war.do("blue-1", "play_cards", count=1)
    sent = {"action": vote["action"], "seat": "red-1", "with_dependents": True}
    assert war.refused("referee", "undo", **sent, seen={"changes": [vote["entry"]]}) == STALE
    assert len(war.briefing()["changes"]) == 2


def test_a_fact_that_the_action_does_not_have_is_refused_and_tells_nothing(war):
    order = {"turn": 1, "command": "stand"}
    for guess in "rustmoor", "ford":
        assert war.refused("red-1", "order", **order, seen={"province": guess}) == (422, "bad_form")


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        ("substitute", {"seat": "red-1", "name": " "}, "name: must not be empty."),
        ("substitute", {"seat": "red-1", "name": None}, "name: must not be empty."),
        ("substitute", {"seat": "red-1"}, "name: must be given."),
        ("announce", {"text": "x" * 241}, "text: may have 240 characters at most."),
        ("configure", {"turns": 0}, "turns: must be 1 or more."),
        ("configure", {"turns": "many"}, "turns: must be a whole number."),
        ("roll", {"turn": 1, "rolls": {"red-1": [21]}}, "rolls.red-1.0: must be 20 or less."),
        ("storm", {"armies": []}, "armies: needs at least 1."),
        ("set_all_seats", {"plays": "fax"}, "plays: must be 'phone' or 'paper', not 'fax'."),
    ],
)
def test_bad_input_is_refused_in_plain_words(war, kind, fields, message):
    assert war.send("referee", kind, **fields).json()["message"] == message
