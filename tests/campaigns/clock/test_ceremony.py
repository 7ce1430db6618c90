"""No page names the winner before the ceremony does."""

import pytest

from campaigns import tasks
from campaigns.clock import liveness
from tests.support.surface import SEATS, pages_of

NAMING = ("win the war", "Victory", 'class="score"', "take the lead")
READERS = {role: seat for role, seat in SEATS.items() if role != "referee"}


def ended(site, **fields):
    war = site.small_war(turns=1, **fields)
    war.ring(red_1="ford")
    return war


def spoilers(war):
    pages = [(seat, page) for role, seat in READERS.items() for page in pages_of(role)]
    pages += [(seat, "replay/") for seat in READERS.values()]
    texts = {
        (seat, page): war.page(seat, page).text
        for seat, page in pages
        if seat in war.codes and page not in ("map.png", "rules/")
    }
    return [each for each, text in texts.items() if any(words in text for words in NAMING)]


def a_moment_passes(clock, war, seconds):
    clock.wait(seconds)
    liveness.record(liveness.WEB, clock.now)
    tasks.ring(war.id)
    return war.briefing()["ceremony"]


@pytest.mark.parametrize("format", ["classic", "council"])
def test_every_page_holds_the_result_back_until_its_card(site, clock, format):
    war = ended(site, format=format)
    assert spoilers(war) == []
    assert "red win the war" in war.page("referee").text
    assert war.briefing("war-room")["results"]["winners"] == ["red"]
    war.do("referee", "release")
    card = war.briefing()["ceremony"]
    while card["number"] < card["last"]:
        assert spoilers(war) == []
        card = a_moment_passes(clock, war, 5)
    assert "Victory" in war.page("war-room").text
    assert a_moment_passes(clock, war, 12) is None
    assert "red win the war" in war.page("red-overlord").text


def test_long_turns_hold_nothing_back(site):
    assert "win the war" in ended(site, format="council", turn_seconds=3600).page("war-room").text


def test_an_outage_skips_no_card_and_pauses_it(site, clock):
    war = ended(site)
    war.do("referee", "release")
    a_moment_passes(clock, war, 5)
    clock.wait(600)
    tasks.ring(war.id)
    tasks.heartbeat(restarted=True)
    card = a_moment_passes(clock, war, 5)
    assert (card["number"], card["paused"], spoilers(war)) == (1, True, [])


def test_a_referee_pauses_it_steps_it_and_plays_it_again(site, clock):
    war = ended(site)
    assert war.refused("referee", "step_ceremony", step="next") == (409, "not_released")
    war.do("referee", "release")
    for step in "pause", "next", "next", "back":
        war.do("referee", "step_ceremony", step=step)
    assert a_moment_passes(clock, war, 9)["number"] == 1
    war.do("referee", "step_ceremony", step="resume")
    assert a_moment_passes(clock, war, 5)["number"] == 2
    for step in "end", "again":
        war.do("referee", "step_ceremony", step=step)
    assert 'id="ceremony-0"' in war.page("war-room").text
    assert "red win the war" in war.page("red-1").text


def test_a_rewind_ends_it_and_the_next_one_holds_back_again(site):
    war = ended(site)
    war.do("referee", "release")
    war.do("referee", "rewind", turn=1, reason="A slip")
    assert war.briefing()["ceremony"] is None
    war.ring()
    assert spoilers(war) == []


def test_a_shared_victory_is_one_card_and_then_the_walls_offer_the_records(site):
    war = site.small_war(turns=1)
    war.do("referee", "set_lobby")
    war.ring()
    war.do("referee", "release")
    war.do("referee", "step_ceremony", step="next")
    card, wall = war.briefing()["ceremony"], war.page("battle-room").text
    assert (card["number"], card["last"], len(card["rows"])) == (1, 1, 3)
    assert "Scan" not in wall
    war.do("referee", "step_ceremony", step="end")
    wall = war.page("battle-room").text
    assert ("Scan for the records" in wall, "Scan to join" in wall) == (True, False)
    scanned = war.browser("red-1").get(f"/records/{war.id}")
    assert scanned.headers["Location"] == war.address("red-1", "record/")


def test_a_chat_waits_for_the_ceremony_and_a_program_does_not(site, clock, hooks, undrawn):
    war = site.small_war(turns=1, format="council")
    hooks.add(war, "chat")
    hooks.add(war, "program", "json")

    def times_told():
        hooks.deliver()
        return [sum("red win" in text for text in hooks.texts(to)) for to in ("chat", "program")]

    war.ring(red_1="ford")
    war.do("referee", "release")
    assert times_told() == [0, 2]
    assert not any(words in "".join(hooks.texts("chat")) for words in ("Standings", "the lead"))
    while a_moment_passes(clock, war, 5):
        assert times_told() == [0, 2]
    for step in "again", "end":
        war.do("referee", "step_ceremony", step=step)
    assert times_told() == [1, 2]
    assert "Standings" in hooks.texts("chat")[-1]
