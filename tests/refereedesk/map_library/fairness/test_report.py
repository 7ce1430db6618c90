import pytest

from campaigns.maps.reading import bundled_map, read_map
from campaigns.rules.errors import BadInput
from refereedesk.map_library.fairness.report import interval, report
from refereedesk.map_library.fairness.trial import WIN, Count, Terms, Trial, batches
from tests.support.events import SMALL_MAP
from tests.support.maps import LOPSIDED

NAMES = {"blue": "Blue", "red": "Red"}
TILTED = Trial.of(read_map(LOPSIDED), list(NAMES), Terms())
EVEN = Trial.of(read_map(SMALL_MAP), list(NAMES), Terms())


def judged(blue, red, no_winner=0, trial=EVEN):
    count = Count(blue + red + no_winner, no_winner, {"blue": blue * WIN, "red": red * WIN})
    return report(trial, count, NAMES)


def played(trial, numbers):
    return sum(batches(trial, numbers), Count())


@pytest.mark.parametrize(
    ("wins", "campaigns", "ends"),
    [(50, 100, (40.38, 59.62)), (0, 20, (0, 16.11)), (81, 263, (25.53, 36.62)), (0, 0, (0, 100))],
)
def test_the_interval_is_wilsons(wins, campaigns, ends):
    assert interval(wins, campaigns) == pytest.approx(ends, abs=0.01)


@pytest.mark.parametrize(
    ("blue", "red", "verdict"),
    [(235, 265, "fair"), (225, 275, "unclear"), (900, 1100, "unfair"), (1, 98, "unclear")],
)
def test_a_map_is_called_unfair_only_when_chance_cannot_explain_the_gap(blue, red, verdict):
    assert judged(blue, red).verdict == verdict


def test_a_far_larger_homeland_is_unfair_even_if_the_bots_waste_it():
    found = judged(250, 250, trial=TILTED)
    assert found.verdict == "unfair"
    assert found.summary.startswith("Homelands range from 1 (Blue) to 4 (Red).")


def test_bots_find_the_advantage_of_an_empty_homeland_next_door():
    names = {faction: faction for faction in ("elves", "dwarves", "deverenians", "mercenaries")}
    trial = Trial.of(bundled_map(), list(names), Terms())
    found = report(trial, played(trial, range(105)), names)
    assert found.verdict == "unfair"
    assert found.summary.startswith("mercenaries won")


def test_campaigns_without_a_winner_are_counted_apart():
    found = judged(50, 150, no_winner=300)
    assert {row.faction: row.rate for row in found.rows} == {"blue": 25, "red": 75}
    assert (found.played, found.no_winner) == (500, 300)


def test_the_report_measures_homelands_and_distances():
    rows = judged(0, 0, trial=TILTED).rows
    figures = [(r.home, r.neutral_nearby, r.to_rival_land, r.to_rival_capitol) for r in rows]
    assert figures == [(1, 0, 1, 3), (4, 4, 1, 3)]


def test_a_shared_win_is_split():
    # The two meet at the ford at the last bell, so neither takes it.
    trial = EVEN.model_copy(update={"terms": Terms(turns=1, armies=1)})
    assert played(trial, range(3)).wins == {"red": 3 * WIN // 2, "blue": 3 * WIN // 2}


def test_the_count_is_the_same_however_the_work_is_shared():
    whole = played(TILTED, range(20))
    assert whole == played(TILTED, range(7, 20)) + played(TILTED, range(7))
    assert sum(whole.wins.values()) == WIN * (20 - whole.no_winner)


def test_a_shift_with_no_time_left_still_plays_one_campaign():
    assert sum(batches(TILTED, range(500), seconds=0), Count()).played == 1


@pytest.mark.parametrize(
    ("factions", "words"),
    [(["red", "red"], "at least two"), (["red", "green"], "no faction 'green'")],
)
def test_a_trial_needs_two_of_the_maps_factions(factions, words):
    with pytest.raises(BadInput, match=words):
        Trial.of(read_map(LOPSIDED), factions, Terms())
