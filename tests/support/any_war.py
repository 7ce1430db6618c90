"""Hypothesis's strategies for any options, any war on the small map, and any turn of it."""

from dataclasses import replace
from datetime import UTC, datetime
from itertools import combinations

from hypothesis import strategies as st

from campaigns.maps.reading import read_map
from campaigns.rules import results
from campaigns.rules.bell import Bell
from campaigns.rules.dice import Dice
from campaigns.rules.options import OPTIONS, Options
from campaigns.rules.orders import Order
from campaigns.rules.pacts import Pact
from campaigns.rules.war import Army, Battle, Details, Garrison, OpenReport, Report, War
from tests.support.events import SMALL_MAP

_VALUED = [
    each | {"value": 1 + place % 3, "bonus": place % 2}
    for place, each in enumerate(SMALL_MAP["provinces"])
]
BOARD = read_map(SMALL_MAP | {"provinces": _VALUED}).board()
FACTIONS = ("blue", "green", "red")
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)

provinces, factions = st.sampled_from(sorted(BOARD.provinces)), st.sampled_from(FACTIONS)
points = st.integers(0, 4)


def any_value(option):
    if option.kind == "number":
        small = st.integers(option.least, min(4, option.most))
        return st.none() | small if option.default is None else small
    return st.sampled_from(list(option.choices) or [False, True])


APART = "army_size", "provinces_per_army", "points_to_win"
"""Two rooms refuse the first two, and the third would cut a staged war short."""
RULES = {
    name: any_value(option)
    for name, option in OPTIONS.items()
    if not option.fixed and name not in ("sight", "orders_from", "coup", *APART)
}
"""The options that suit any event, whoever holds its seats and sees its map."""
RULES_ON_A_MAP = RULES | {name: any_value(OPTIONS[name]) for name in APART}


@st.composite
def any_result(draw, war, battle):
    army = draw(st.sampled_from(battle.armies))
    if not draw(st.integers(0, 3)):
        return Report(army, drawn=True)
    victor = draw(st.sampled_from(results.rivals(war, battle, army)))
    return Report(army, victor, details=Details(crushing=draw(st.booleans())).if_any())


@st.composite
def armies(draw, name):
    army = Army(name, draw(factions), draw(provinces), cards=draw(st.integers(0, 2)))
    if not draw(st.integers(0, 4)):
        army = replace(army, province=None, destroyed_turn=draw(st.integers(1, 4)))
    return replace(army, overlord=draw(st.booleans()))


@st.composite
def pacts(draw):
    binds, pairs = draw(st.booleans()), st.sampled_from(list(combinations(FACTIONS, 2)))
    return tuple(
        Pact(
            pair,
            last_turn=draw(st.sampled_from([None, 3, 4])),
            binds=binds,
            breakers=draw(st.sampled_from([(), (), pair[:1], pair])),
        )
        for pair in sorted(draw(st.sets(pairs)))
    )


@st.composite
def wars(draw):
    names = [f"army-{number}" for number in range(draw(st.integers(2, 9)))]
    control = draw(st.dictionaries(provinces, factions))
    war = War(FACTIONS, control, {name: draw(armies(name)) for name in names})
    forts = tuple(sorted(draw(st.sets(provinces)).intersection(control)))
    war = replace(war, pacts=draw(pacts()), fortified=forts)
    for province in sorted(draw(st.sets(provinces, max_size=2)) - control.keys()):
        war = war.with_garrison(Garrison(f"lord-of-{province}", "A Lord", province, draw(points)))
    for number, province in enumerate(sorted(BOARD.provinces), 1):
        seated = war.pieces_in(province)
        if war.at_odds(seated) and (war.garrison_in(province) or draw(st.booleans())):
            fight = Battle(number, province, number, seated, "fighting", played={seated[0]: 1})
            if draw(st.booleans()):
                report = draw(any_result(war, fight))
                word = OpenReport(report.by or report.army, report, NOON)
                fight = replace(fight, open_reports=(word,))
            war = replace(war.with_battle(fight), battles_opened=number)
    return replace(war, issued=cards_accounted_for(war))


@st.composite
def orders(draw, army):
    command = draw(
        st.sampled_from(["move", "capture_move", "capture", "return", "stand", "fortify"])
    )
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
        options=draw(st.builds(Options, **RULES_ON_A_MAP)),
        dice=Dice(str(draw(st.integers(0, 99)))),
        turn=4,
        last=draw(st.booleans()),
        orders={army.id: draw(orders(army)) for army in war.armies.values()},
        engaged=war.engaged(),
        answers={faction: draw(answers) for faction in FACTIONS},
        stood=frozenset([NOON]),
    )


def cards_accounted_for(war):
    """X5: this always equals `war.issued`."""
    held = sum(army.cards for army in war.armies.values())
    played = sum(sum(battle.played.values()) for battle in war.battles)
    return held + sum(war.carried.values()) + played + war.removed
