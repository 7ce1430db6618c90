import pytest

from battles.games.catalogue import games
from battles.games.match import Match
from campaigns.storage import readers, store
from tests.support.games import NAMES, Duel


def follower_points(duel):
    duel.move(0, "muster", army={"tank": 2, "grunt": 1})
    return duel.sight(0)["view"]["points"]


def attributes(duel):
    for player in 0, 1:
        duel.move(player, "ready", stamina=9, strength=4, speed=9)
    return [gauge["value"] for gauge in duel.sight(0)["view"]["mine"]["gauges"]]


def house_attributes(duel):
    duel.move(0, "choose", warrior="takeda-shingen")
    return sum(gauge["value"] for gauge in duel.sight(0)["view"]["mine"]["gauges"])


def stored(duel):
    return Match.read(store.load(duel.event.id).state.duels[0].match).state()


# What a player has without the bonus, and with that for one card.
STARTS = {
    "generals": (follower_points, 10, 11),
    "warlord-protocol": (lambda duel: stored(duel).players[0].coins, 10, 11),
    "warlords-of-terra": (lambda duel: stored(duel).sides[0].gold, 0, 1),
    "warrior-duels": (attributes, [9, 4, 9], [9, 5, 9]),
    "warrior-duels-house": (house_attributes, 17, 18),
}


@pytest.mark.parametrize("name", games())
def test_a_staked_card_gives_a_bonus_in_a_new_event_unless_that_is_switched_off(site, name):
    measure, without, with_one = STARTS[name]
    assert measure(Duel.begun(site, name)) == without
    duel = Duel.begun(site, name, bonus=True)
    assert games()[name].stake_bonus in duel.sight(0)["log"][-1]["text"]
    assert measure(duel) == with_one


def test_five_cards_count_at_most(clock):
    match = Match.begin(games()["generals"], NAMES[:2], "seed", clock.now, [40, 2])
    assert [army.points for army in match.state().armies] == [15, 12]


def test_a_campaign_stored_without_the_option_has_no_bonus(site):
    document = store.load(site.small_war().id).state.model_dump(mode="json")
    assert document["settings"].pop("stake_bonus")
    assert not readers.STATE.from_data(document).settings.stake_bonus


def test_an_entrant_is_not_shown_the_bonuses_before_it_has_staked(site):
    event = Duel.begun(site, "generals", bonus=True).event
    event.do("referee", "set_position", army="green-1", province="ford", reason="An entrant")
    assert event.briefing("green-1")["duel"] is None
    assert "By a house rule each gives you 1 Follower Point" in event.page("green-1").text
    event.do("green-1", "play_cards", count=0)
    assert event.briefing("green-1")["duel"]["sight"]["me"] is None
