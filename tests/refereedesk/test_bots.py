from collections import Counter

import pytest

from campaigns import creation, gate
from campaigns.models import Entry
from campaigns.rules.events import Kind
from campaigns.storage import records, store
from refereedesk.bots import runner
from refereedesk.bots.rehearsal import rehearse
from refereedesk.briefings import Briefer
from tests.support.surface import NEXT_MONTH


def test_bots_take_land_fight_and_mostly_keep_their_capitols(db):
    loaded = rehearse(1, None)
    state, board = loaded.state, loaded.map.board
    history = records.history(state, board)
    sent = Counter(Entry.objects.filter(campaign=state.id).values_list("kind", flat=True))
    assert (state.phase, len(history)) == ("finished", 11)
    assert sent["order"] > 100
    assert sent["eliminate"] > 3
    assert len(state.war.control.items() - history[0].turn.start.control.items()) > 9
    assert sum(state.war.control[board.capitols[each]] == each for each in state.factions) > 3
    assert rehearse(1, None).state.war.control == state.war.control


@pytest.mark.parametrize(
    ("name", "reasons"),
    [
        ("council", {"provinces"}),
        ("online", {"provinces", "wins", "garrison"}),
        ("club", {"provinces_held", "wins", "draws"}),
    ],
)
def test_bots_play_each_format_and_score_in_its_ways(db, name, reasons):
    loaded = rehearse(1, None, format=name, factions=["elves", "nothrog", "dwarves"])
    state = loaded.state
    history = records.history(state, loaded.map.board)
    assert (state.released, len(history)) == (True, state.settings.turns)
    assert len(state.war.control.items() - history[0].turn.start.control.items()) > 5
    told = Briefer(state, loaded.map).brief("referee")
    assert reasons <= {line.reason for lines in told.map.score_lines.values() for line in lines}


def test_the_demo_goes_from_the_door_to_the_prizes(site, clock):
    new = creation.NewCampaign(name="Demo", turns=1, turn_seconds=20, lobby=True)
    campaign = creation.create(new, bots=True).id
    for _ in range(100):
        runner.play_some_actions(campaign)
        clock.wait(2)
        if gate.tick(campaign).released:
            break
    kinds = list(
        dict.fromkeys(records.journal(campaign).order_by("number").values_list("kind", flat=True))
    )
    day = ["add_guests", "make_teams", "show_slide", "start_practice", "end_practice", "start"]
    assert [kind for kind in kinds if kind in day] == day
    assert kinds[-2:] == ["give_award", "release"]
    (turn,) = records.history((loaded := store.load(campaign)).state, loaded.map.board)
    assert any(part.delivered for each in turn.turn.dispatches for part in each.parts.values())


@pytest.mark.parametrize("format", ["classic", "online"])
def test_bots_make_pacts_and_break_some(db, format):
    loaded = rehearse(1, format=format, turns=9)
    history = records.history(loaded.state, loaded.map.board)
    talks = {e.kind for each in history for change in each.turn.changes for e in change.events}
    assert {Kind.PACT_MADE, Kind.OFFER_DECLINED, Kind.BREAKING_SEALED} <= talks
    assert any(event.kind is Kind.PACT_BROKEN for each in history for event in each.events)


def test_a_bot_that_stands_in_makes_no_pact_and_answers_no_offer(site):
    war = site.small_war(format="club")
    war.do("red-overlord", "hand_over", to="bot", until=NEXT_MONTH)
    war.do("blue-overlord", "offer_pact", faction="red")
    loaded = store.load(war.id)
    wanted = [runner.intents(loaded.state, loaded.map, str(seed), None) for seed in range(20)]
    assert {action["type"] for intents in wanted for _, action in intents} == {"order"}


def test_a_bot_whose_faction_has_left_offers_no_pact(db):
    state = creation.create(creation.NewCampaign(name="Bots"), bots=True)
    runner.send(state, "referee", {"type": "start"})
    runner.send(state, "referee", {"type": "retire_faction", "faction": "elves", "reason": "Gone"})
    loaded = store.load(state.id)
    wanted = [runner.intents(loaded.state, loaded.map, str(seed), None) for seed in range(12)]
    offering = {seat for each in wanted for seat, action in each if action["type"] == "offer_pact"}
    assert offering
    assert "elves-overlord" not in offering
