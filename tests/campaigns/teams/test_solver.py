from collections import Counter
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from campaigns.rules.errors import Refusal
from campaigns.rules.narration import Names
from campaigns.teams import remarks
from campaigns.teams.crowd import Candidate, Field
from campaigns.teams.solver import make_teams
from tests.support.crowds import SIX, planted

FIELD = Field(SIX)


def crowd_of(*kinds):
    """Each kind is a number of people, and what they have in common."""
    people = [fields for count, fields in kinds for _ in range(count)]
    return tuple(Candidate(n, f"P{n}", **fields) for n, fields in enumerate(people))


def shape(places):
    roles = Counter(place.role for place in places)
    return roles["overlord"], roles["warlord"] // roles["overlord"], roles["messenger"]


@settings(max_examples=60)
@given(size=st.integers(4, 120), seed=st.integers(0, 2**32), exact=st.booleans())
@example(size=4, seed=0, exact=True)
@example(size=120, seed=0, exact=False)
def test_a_crowd_with_an_even_solution_is_seated_evenly_and_with_decks(size, seed, exact):
    crowd, factions = planted(size, Random(seed))
    places = make_teams(crowd, FIELD, factions if exact else None, seed)
    assert sorted(place.person for place in places) == [each.person for each in crowd]
    seats = Counter((place.faction, place.role) for place in places)
    playing = {place.faction for place in places}
    assert {seats[faction, "overlord"] for faction in playing} == {1}
    (armies,) = {seats[faction, "warlord"] for faction in playing}
    assert armies >= 1
    assert len(playing) == factions or not exact
    warlords = (place for place in places if place.role == "warlord")
    assert all(place.faction in crowd[place.person].decks for place in warlords)


@pytest.mark.parametrize(
    ("people", "teams"),
    [
        (4, (2, 1, 0)),
        (10, (2, 3, 2)),
        (22, (4, 3, 6)),
        (26, (5, 3, 6)),
        (30, (6, 3, 6)),
        (60, (6, 8, 6)),
    ],
)
def test_teams_are_as_near_to_the_rulebooks_as_the_number_allows(people, teams):
    assert shape(make_teams(crowd_of((people, {})), FIELD)) == teams


def test_wishes_are_met_and_veterans_are_spread():
    crowd = crowd_of(
        (4, {"wish": "overlord"}),
        (4, {"wish": "messenger"}),
        (8, {"veteran": True}),
        (4, {"wish": "warlord"}),
    )
    places = make_teams(crowd, FIELD)
    assert all(crowd[place.person].wish in (None, place.role) for place in places)
    assert set(Counter(p.faction for p in places if crowd[p.person].veteran).values()) == {2}


def test_without_a_second_factions_deck_it_says_who_borrows_which():
    crowd = crowd_of((10, {"decks": frozenset({"elves"})}))
    places = make_teams(crowd, FIELD)
    (other,) = {place.faction for place in places} - {"elves"}
    lenders = [p.person for p in places if (p.faction, p.role) == (other, "warlord")]
    told = list(remarks.warnings(crowd, places, Names()))
    assert told == [f"P{n} needs to borrow a deck of {other}." for n in lenders]
    assert len(told) == 3


def test_decks_come_before_the_rulebooks_teams_unless_people_may_borrow():
    crowd = crowd_of((19, {"decks": frozenset({"elves"})}), (1, {"decks": frozenset({"dwarves"})}))
    assert shape(make_teams(crowd, FIELD)) == (2, 1, 16)
    assert shape(make_teams(crowd, FIELD, borrowing=True)) == (4, 3, 4)


def test_a_map_that_cannot_change_gets_its_fairest_factions():
    field = Field(SIX, fairest=(SIX[2:],))
    assert {place.faction for place in make_teams(crowd_of((20, {})), field)} == set(SIX[2:])


def test_the_seed_decides_among_teams_that_are_as_good():
    crowd = crowd_of((20, {}))
    again = make_teams.__wrapped__(crowd, FIELD, None, 1)
    assert make_teams(crowd, FIELD, None, 1) == again != make_teams(crowd, FIELD, None, 2)


@pytest.mark.parametrize(
    ("people", "factions", "message"),
    [(3, None, "need 4 people"), (7, 4, "4 teams need 8"), (30, 7, "has 6 factions, not 7")],
)
def test_a_crowd_that_cannot_be_seated_is_told_why(people, factions, message):
    with pytest.raises(Refusal, match=message):
        make_teams(crowd_of((people, {})), FIELD, factions)
