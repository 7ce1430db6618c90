"""What holds for any war and any orders."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.maps.reading import read_map
from campaigns.rules.bell import Bell
from campaigns.rules.dice import Dice
from campaigns.rules.options import Options
from campaigns.rules.orders import Order
from campaigns.rules.resolution import resolve
from campaigns.rules.war import Army, Battle, War, factions_among
from tests.support.events import SMALL_MAP

BOARD = read_map(SMALL_MAP).board()
FACTIONS = ("blue", "green", "red")
provinces, factions = st.sampled_from(sorted(BOARD.provinces)), st.sampled_from(FACTIONS)
options = st.builds(
    Options,
    capture_under_truce=st.booleans(),
    friendly_swaps_pass=st.booleans(),
    return_delay=st.integers(0, 3),
    refusal_limit=st.none() | st.integers(0, 2),
)


@st.composite
def wars(draw):
    armies = {}
    for number in range(draw(st.integers(2, 9))):
        army = Army(
            f"army-{number}", draw(factions), draw(provinces), cards=draw(st.integers(0, 2))
        )
        if not draw(st.integers(0, 4)):
            army = replace(army, province=None, destroyed_turn=draw(st.integers(1, 4)))
        armies[army.id] = army
    war = War(FACTIONS, draw(st.dictionaries(provinces, factions)), armies)
    for number, (province, present) in enumerate(war.occupants().items(), 1):
        if len(factions_among(present)) > 1 and not draw(st.integers(0, 2)):
            seated = tuple(sorted(army.id for army in present))
            fight = Battle(number, province, number, seated, "fighting", played={seated[0]: 1})
            war = replace(war.with_battle(fight), battles_opened=number)
    return replace(war, issued=war.cards_accounted_for())


@st.composite
def orders(draw, army):
    command = draw(st.sampled_from(["move", "capture_move", "capture", "return", "stand"]))
    if "move" not in command:
        return Order(command)
    nearby = st.sampled_from(sorted(BOARD.neighbours[army.province or "ford"]))
    return Order(command, draw(nearby | nearby | provinces))


@st.composite
def turns(draw):
    war = draw(wars())
    answers = st.fixed_dictionaries(dict.fromkeys(war.armies, st.booleans()))
    return war, Bell(
        board=BOARD,
        options=draw(options),
        dice=Dice(str(draw(st.integers(0, 99)))),
        turn=4,
        last=draw(st.booleans()),
        orders={army.id: draw(orders(army)) for army in war.armies.values()},
        engaged=war.engaged(),
        answers={faction: draw(answers) for faction in FACTIONS},
    )


@settings(max_examples=200)
@given(turns(), st.randoms())
def test_the_order_of_submission_never_matters(turn, random):
    war, bell = turn

    def shuffled(mapping):
        return dict(random.sample(list(mapping.items()), len(mapping)))

    other = resolve(
        replace(war, armies=shuffled(war.armies)), replace(bell, orders=shuffled(bell.orders))
    )
    result = resolve(war, bell)
    assert other.war == result.war
    assert set(other.events) == set(result.events)


@given(turns())
def test_armies_and_cards_are_conserved(turn):
    war, bell = turn
    after = resolve(war, bell).war
    assert after.cards_accounted_for() == after.issued == war.issued
    assert after.armies.keys() == war.armies.keys()
    for army in war.armies.values():
        assert after.armies[army.id].faction == army.faction
        assert after.armies[army.id].province or not army.province


@settings(max_examples=200)
@given(turns())
def test_an_army_goes_one_province_at_most_and_only_as_ordered(turn):
    war, bell = turn
    after = resolve(war, bell).war.positions()
    for army in (army for army in war.armies.values() if after[army.id] != army.province):
        order = bell.orders[army.id]
        assert army.id not in bell.engaged
        if army.province:
            assert order.to == after[army.id] in BOARD.neighbours[army.province]
        else:
            assert (order.command, after[army.id]) == ("return", BOARD.capitols[army.faction])


@given(turns())
def test_rivals_who_share_a_province_share_a_table(turn):
    war, bell = turn
    after = resolve(war, replace(bell, last=False)).war
    meetings = {
        province: sorted(army.id for army in present)
        for province, present in after.occupants().items()
        if len(factions_among(present)) > 1
    }
    assert {battle.province: sorted(battle.armies) for battle in after.battles} == meetings
    assert len({battle.table for battle in after.battles}) == len(meetings)


@given(turns())
def test_only_a_capture_changes_control_before_the_end(turn):
    war, bell = turn
    after = resolve(war, replace(bell, last=False)).war
    captures = {
        (army.province, army.faction)
        for army in war.armies.values()
        if "capture" in bell.orders[army.id].command and army.id not in bell.engaged
    }
    assert after.control.items() - war.control.items() <= captures
    assert after.control.keys() >= war.control.keys()
