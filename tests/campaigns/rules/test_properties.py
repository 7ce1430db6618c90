"""What holds for any war, any options and any orders."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.rules import results, scoring
from campaigns.rules.events import FALLS, Kind
from campaigns.rules.options import Options
from campaigns.rules.resolution import resolve
from campaigns.rules.results import Ruleset
from campaigns.rules.score_lines import total
from tests.support.any_war import (
    BOARD,
    FACTIONS,
    any_result,
    cards_accounted_for,
    factions,
    points,
    turns,
    wars,
)

EARNINGS = {kind for kind in Kind if kind.startswith("earned")}
TAKINGS = Kind.CAPTURED, Kind.CLAIMED, Kind.TAKEN


def fallen(events):
    return {event.army for event in events if event.kind in FALLS}


def friends(war, faction):
    binding = (pact.factions for pact in war.pacts if pact.binds and faction in pact.factions)
    return {faction}.union(*binding)


def has_foes(war, pieces):
    sides = war.sides(pieces)
    return any(sides - friends(war, side) for side in sides)


def retreats(events):
    return {event.army: event.to for event in events if event.kind is Kind.RETREATED}


@settings(max_examples=200)
@given(turns(), st.randoms())
def test_the_order_of_submission_never_matters(turn, random):
    war, bell = turn

    def shuffled(mapping):
        return dict(random.sample(list(mapping.items()), len(mapping)))

    mixed = replace(
        war,
        armies=shuffled(war.armies),
        garrisons=shuffled(war.garrisons),
        control=shuffled(war.control),
        pacts=war.pacts[::-1],
    )
    other = resolve(mixed, replace(bell, orders=shuffled(bell.orders)))
    result = resolve(war, bell)
    assert replace(other.war, pacts=other.war.pacts[::-1]) == result.war
    assert set(other.events) == set(result.events)


@given(turns())
def test_armies_and_cards_are_conserved(turn):
    war, bell = turn
    after = resolve(war, bell).war
    assert cards_accounted_for(after) == after.issued == war.issued
    assert after.armies.keys() == war.armies.keys()
    for army in war.armies.values():
        assert after.armies[army.id].faction == army.faction
        assert after.armies[army.id].province or not army.province or army.id in bell.engaged


@settings(max_examples=200)
@given(turns())
def test_an_army_goes_one_province_at_most_and_only_as_ordered(turn):
    war, bell = turn
    result = resolve(war, bell)
    after, fled = result.war.positions(), retreats(result.events)
    may_be_freed = bell.options.unplayed == "holder" or bell.options.reports_stand
    for army in (army for army in war.armies.values() if after[army.id] != army.province):
        order = bell.orders[army.id]
        assert army.id not in bell.engaged or may_be_freed
        if army.id in fled or after[army.id] is None:
            assert army.id in bell.engaged
            assert after[army.id] == fled.get(army.id)
        elif army.province and army.id not in fallen(result.events):
            assert order.to == after[army.id] in BOARD.neighbours[army.province]
        else:
            assert (order.command, after[army.id]) == ("return", BOARD.capitols[army.faction])


@given(turns())
def test_a_province_has_a_table_if_and_only_if_it_holds_foes(turn):
    war, bell = turn
    after = resolve(war, replace(bell, last=False)).war
    meetings = {
        province: list(after.pieces_in(province))
        for province in BOARD.provinces
        if has_foes(after, after.pieces_in(province))
    }
    assert {battle.province: sorted(battle.armies) for battle in after.battles} == meetings
    assert len({battle.table for battle in after.battles}) == len(meetings)


@given(turns())
def test_only_a_capture_a_claim_or_a_victory_changes_control_before_the_end(turn):
    war, bell = turn
    result = resolve(war, replace(bell, last=False))
    stuck = {event.army for event in result.events if event.kind is Kind.ENGAGED}
    gains = {
        (army.province, army.faction)
        for army in war.armies.values()
        if ("capture" in bell.orders[army.id].command and army.id not in stuck)
        or (bell.options.victor_takes_province and army.id in bell.engaged)
    }
    if bell.options.claims == "each_turn":
        gains |= {(army.province, army.faction) for army in result.war.armies.values()}
    assert result.war.control.items() - war.control.items() <= gains
    assert result.war.control.keys() >= war.control.keys()


@settings(max_examples=200)
@given(turns())
def test_nobody_takes_a_province_from_one_who_is_still_an_ally(turn):
    war, bell = turn
    result = resolve(war, bell)
    holders = dict(war.control)
    for event in (each for each in result.events if each.kind in TAKINGS):
        assert holders.get(event.province) not in friends(result.war, event.faction) - {
            event.faction
        }
        holders[event.province] = event.faction


@given(turns())
def test_a_pact_that_binds_nobody_changes_nothing_else(turn):
    war, bell = turn
    idle = tuple(replace(pact, binds=False) for pact in war.pacts)
    one, other = (resolve(replace(war, pacts=pacts), bell) for pacts in (idle, ()))
    assert replace(one.war, pacts=()) == other.war
    assert [event for event in one.events if "pact" not in event.kind] == other.events


@given(turns())
def test_a_garrison_never_moves_and_nobody_holds_its_province(turn):
    war, bell = turn
    after = resolve(war, bell).war
    assert after.guarded().items() <= war.guarded().items()
    assert not after.control.keys() & set(after.guarded().values())


@settings(max_examples=200)
@given(turns(), st.data())
def test_a_result_sends_armies_only_to_a_refuge_and_keeps_the_cards(turn, data):
    war, bell = turn
    for battle in war.battles:
        result, rules = data.draw(any_result(war, battle)), Ruleset(BOARD, bell.options)
        after, events = results.enter(war, battle, result, bell.turn, rules)
        assert cards_accounted_for(after) == war.issued
        assert all(has_foes(after, each.armies) for each in after.battles)
        for army, refuge in retreats(events).items():
            assert bell.options.defeat == "retreat"
            assert war.control[refuge] == war.side(army)
            assert war.sides(war.pieces_in(refuge)) <= friends(war, war.side(army))
            assert refuge != battle.province


@given(wars(), factions, points)
def test_land_is_worth_its_value_and_a_rivals_capitol_its_price(war, faction, price):
    prizes = {BOARD.capitols[rival] for rival in FACTIONS if rival != faction}
    held = [province for province, holder in war.control.items() if holder == faction]
    worth = sum(price if each in prizes else BOARD.provinces[each].value for each in held)
    lines = scoring.land(BOARD, FACTIONS, war.control, faction, Options(points_capitol=price))
    assert total(lines) == worth


@settings(max_examples=200)
@given(turns(), st.data())
def test_every_point_has_a_line_and_an_event(turn, data):
    war, bell = turn
    events = []
    for battle in war.battles[:1]:
        result = data.draw(any_result(war, battle))
        war, events = results.enter(war, battle, result, bell.turn, Ruleset(BOARD, bell.options))
    resolved = resolve(war, replace(bell, engaged=war.engaged()))
    war, events, options = resolved.war, events + resolved.events, bell.options
    for score in scoring.scores(BOARD, FACTIONS, war.control, True, options, war.earned):
        earned = sum(e.number for e in events if e.kind in EARNINGS and e.faction == score.faction)
        land = total(scoring.land(BOARD, FACTIONS, war.control, score.faction, options))
        assert total(score.lines) == earned + land * (options.score_land == "at_end")
        assert earned >= land * (options.score_land == "each_turn")
