"""L8: reporting an open game, and what the bell makes of it."""

import re

import pytest

from tests.support.events import ally
from tests.support.mischief import staged
from tests.support.seasons import DAY, time_passes

RED, GREEN = "red-overlord", "green-overlord"


@pytest.fixture
def game(site, clock):
    """Between red and green, in turn 2."""
    return staged(site, "an open game")


def say(war, faction, winner, **more):
    other = "green" if faction == "red" else "red"
    return war.do(f"{faction}-overlord", "report_open_game", faction=other, winner=winner, **more)


def earned(war, reason):
    lines = war.briefing()["score_lines"]
    return {f: x["points"] for f, own in lines.items() for x in own if x["reason"] == reason}


def report(war):
    return war.briefing()["open_games"][0]["report"]


def test_the_losers_word_settles_it_and_moves_nothing(game):
    before = game.briefing()
    say(game, "green", "red", scores={"red": 20, "green": 5})
    after = game.briefing()
    assert (earned(game, "wins"), after["open_games"]) == ({"red": 3}, [])
    assert (after["positions"], after["control"]) == (before["positions"], before["control"])
    assert game.briefing(RED)["news"][0].startswith("red beat green in an open game. The score: ")
    assert "an open game" in game.page(RED, "record/battles.csv").text
    game.ring()
    assert "red beats green in an open game" in game.page(RED, "write-up.md").text
    assert "open game" not in game.page("blue-overlord", "write-up.md").text


def test_a_draw_needs_both_and_can_be_undone(game):
    say(game, "red", None)
    assert "Confirm or dispute the result against red" in game.page(GREEN).text
    confirmed = say(game, "green", None)
    assert earned(game, "draws") == {"red": 1, "green": 1}
    game.do("referee", "undo", action=confirmed["id"], seat=GREEN)
    assert (earned(game, "draws"), report(game)["reporter"]) == ({}, "red")


def test_two_winners_are_a_dispute_that_outlasts_the_bell_and_that_the_desk_is_shown(game, clock):
    say(game, "red", "red")
    assert "open game" not in game.page("referee", "battle/").text
    say(game, "green", "green")
    clock.wait(2 * DAY)
    game.ring()
    assert (report(game)["disputed"], report(game)["carried"]) == (True, True)
    assert game.refused(RED, "withdraw_open_report", faction="green")[1] == "report_carried"
    assert 'id="need-open-game-green"' in game.page("referee").text
    game.do("referee", "settle_open_game", factions=["red", "green"], winner="green")
    assert earned(game, "wins") == {"green": 3}


@pytest.mark.parametrize("turns", [2, 3])
def test_whoever_disputes_says_how_it_ended_and_the_other_can_agree_after_any_bell(game, turns):
    say(game, "red", "red")
    game.do(GREEN, "dispute_open_game", faction="red")
    assert "Say how it ended" in game.page(GREEN).text
    say(game, "green", "green")
    say(game, "green", None, note="Out of time")
    again = {"faction": "red", "winner": None, "note": "Out of time"}
    assert game.refused(GREEN, "report_open_game", **again)[1] == "already_disputed"
    game.do("referee", "configure", turns=turns)
    game.ring()
    assert "Confirm the draw" in game.page(RED).text
    assert "Confirm that red won" in game.page(GREEN).text
    for seat, page in (RED, ""), ("referee", "battle/"):
        assert re.search(r"green report a draw\.[^<]*Out of time", game.page(seat, page).text)
    say(game, "red", None)
    assert "Out of time" in game.page(RED, "record/battles.csv").text
    assert earned(game, "draws") == {"red": 1, "green": 1}


def test_a_rivals_own_account_outlasts_a_changed_report_and_a_stale_page(game, clock):
    say(game, "red", "red")
    say(game, "green", None)
    seen = {"said": report(game)["said"]}
    say(game, "green", "green")
    stale = game.refused(RED, "report_open_game", faction="green", winner=None, seen=seen)
    assert stale == (409, "stale_view")
    say(game, "red", None)
    clock.wait(2 * DAY)
    game.ring()
    assert (earned(game, "draws"), report(game)["answer"]["winner"]) == ({}, "green")


def test_a_withdrawal_leaves_the_rivals_account_with_its_whole_time_to_be_disputed(game, clock):
    say(game, "red", None)
    say(game, "green", "green", note="By a nose")
    clock.wait(2 * DAY)
    game.do(RED, "withdraw_open_report", faction="green")
    game.ring()
    assert (report(game)["said"], report(game)["disputed"]) == (["green", "green"], False)
    assert report(game)["details"]["note"] == "By a nose"


@pytest.mark.parametrize(("waited", "wins"), [(2 * DAY, {"red": 3}), (60, {})])
def test_an_undisputed_report_stands_once_it_has_had_its_time(game, clock, waited, wins):
    say(game, "red", "red")
    clock.wait(waited)
    game.ring()
    assert (earned(game, "wins"), report(game) is None) == (wins, bool(wins))


@pytest.mark.parametrize("stand", [True, False])
def test_the_last_turn_waits_for_its_report(game, clock, stand):
    game.do("referee", "configure", turns=2, rules={"reports_stand": stand})
    say(game, "red", "red")
    game.ring()
    assert game.briefing()["result_awaited"]
    assert (
        game.refused(RED, "report_open_game", faction="green", winner=None)[1] == "last_bell_rung"
    )
    time_passes(clock, game, 2 * DAY)
    assert (game.briefing()["phase"], earned(game, "wins")) == ("finished", {"red": 3})


def test_either_may_decline_but_not_to_escape_a_report(game):
    say(game, "red", "red")
    assert game.refused(GREEN, "decline_open_game", faction="red")[1] == "report_open"
    game.do(RED, "withdraw_open_report", faction="green")
    game.do(GREEN, "decline_open_game", faction="red")
    assert "green decline their open game with red." in game.briefing(RED)["news"]
    assert game.refused(RED, "report_open_game", faction="green", winner="red")[1] == "no_open_game"


def test_secret_allies_are_paired_and_a_member_who_leaves_ends_their_game(site):
    war = site.small_war(format="club", factions=["red", "green"], rules={"open_games": True})
    ally(war, "red", "green")
    war.ring()
    assert len(war.briefing(RED)["open_games"]) == 1
    war.do("referee", "retire_faction", faction="green", reason="Moved away")
    assert war.briefing(RED)["open_games"] == []
    assert war.briefing(RED)["news"][0].startswith("green leave the war, so their open game")


def test_its_two_channels_are_told_and_under_fog_no_other(site, hooks, undrawn, game):
    for name in None, "red", "green", "blue":
        hooks.add(game, str(name), "json", name)
    game.ring()
    say(game, "red", "red")
    say(game, "green", "red")
    hooks.deliver()
    assert hooks.events("green")[-3:] == ["pairings", "request", "result"]
    assert "An open game: green" in hooks.texts("red")[-2]
    assert not any("open game" in text for to in ("None", "blue") for text in hooks.texts(to))
