"""Any action from any seat, with the rules' invariants and the secrecy table checked each time."""

import os
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)

from battles.rules import cards
from campaigns.actions.base import WarChange, action_types
from campaigns.rules.events import FALLS, Event, Kind
from campaigns.rules.orders import Order
from campaigns.state.document import State
from campaigns.storage import channel_queues, last_saved
from refereedesk.briefings import Briefer, as_json
from refereedesk.briefings.own_tables import TOLD
from refereedesk.notices.messages import messages
from tests.support.any_war import BOARD, RULES, cards_accounted_for
from tests.support.mischief import FORMAT_STAGES, PROVINCES, STAGES, Mischief
from tests.support.surface import ACTIONS

WAR_CHANGES = sorted(name for name, kind in action_types().items() if issubclass(kind, WarChange))
POSSIBLE_AT = {
    "deal": "the first turn",
    "enlist": "a face-off",
    "declare_table": "a face-off",
    "add_faction": "a short field",
    **dict.fromkeys(["withdraw_report", "dispute_report"], "a report"),
    **dict.fromkeys(["count_report", "overrule_report"], "a report"),
    **dict.fromkeys(["answer_pact", "withdraw_offer", "break_pact", "end_pact"], "a pact"),
    **dict.fromkeys(["report_open_game", "decline_open_game", "settle_open_game"], "an open game"),
    **dict.fromkeys(["dispute_open_game", "withdraw_open_report"], "an open report"),
    "overrule_open_report": "an open report",
}
AFTER_A_BATTLE = {
    name: each
    for name, each in RULES.items()
    if name not in ("face_offs", "unplayed", "pacts", "open_games")
}
"""The others would leave no face-off, melee, pact or open game to act on."""
seeds = st.integers(0, 2**32)


pytestmark = pytest.mark.usefixtures("clock")


class Day(RuleBasedStateMachine):
    """A step draws a seed, since Hypothesis's own choices favour the first of every list."""

    def __init__(self, site, stage):
        super().__init__()
        self.war = Mischief(site, stage)

    @rule(seed=seeds)
    def act(self, seed):
        random = Random(f"{seed}:{self.war.state.entries}")
        if random.random() < 0.1:
            self.war.play_a_turn(random)
        else:
            self.act_once(random)

    def act_once(self, random):
        """No size changes between bells."""
        before = self.war.state
        self.war.attempt(random.choice([*ACTIONS, *WAR_CHANGES]), random, tries=4)
        after = self.war.state
        if (before.timeline, before.turn.number) == (after.timeline, after.turn.number):
            given = {
                (b.id, b.province, s): size
                for b in before.war.battles
                for s, size in b.sizes.items()
            }
            for battle in after.war.battles:
                for side, size in battle.sizes.items():
                    assert given.get((battle.id, battle.province, side), size) == size

    @invariant()
    def the_state_kept_between_actions_is_the_stored_one(self):
        loaded = self.war.loaded
        if kept := last_saved.take(loaded.state.id, loaded.document):
            assert kept == loaded.state
            last_saved.keep(loaded.document, kept)

    @invariant()
    def each_channel_can_be_told_of_it(self):
        for queue in channel_queues.due():
            lease = channel_queues.Lease(queue)
            while number := lease.next_entry():
                assert all(
                    each.body["content"] for each in messages(lease.item(number), queue.channel)
                )
                lease.item_told(number)

    @invariant()
    def the_war_is_sound(self):
        war = self.war.state.war
        assert self.war.state.turn.waiting != "fault"
        assert cards_accounted_for(war) == war.issued
        assert all(count >= 0 for count in war.carried.values())
        for army in war.armies.values():
            assert (army.province is None) != (army.destroyed_turn is None)
            assert army.cards >= 0
        for battle in war.battles:
            assert {war.piece(army).province for army in battle.armies} == {battle.province}
            assert war.at_odds(battle.armies)
        assert len({frozenset(pact.factions) for pact in war.pacts}) == len(war.pacts)
        assert {*war.fortified} <= war.control.keys()
        assert war.armies.keys() <= self.war.state.armies.keys()
        assert all({*game.factions} <= {*war.factions} for game in war.open_games)
        assert not war.control.keys() & set(war.guarded().values())
        for key in "id", "table", "province":
            assert len({getattr(battle, key) for battle in war.battles}) == len(war.battles)

    @invariant()
    def no_briefing_depends_on_a_secret(self):
        state, campaign_map = self.war.state, self.war.loaded.map
        briefer = Briefer(state, campaign_map)
        for seat in state.seats.values():
            told = as_json(briefer.brief(seat.id))
            if seat.role != "referee" and seat.faction in (None, "red") and not state.released:
                two_rooms = state.settings.options.two_rooms
                other = (with_other_secrets if two_rooms else with_rivals_otherwise)(state, seat)
                assert as_json(Briefer(other, campaign_map).brief(seat.id)) == told

    @invariant()
    def a_desk_that_has_not_looked_depends_on_no_order_or_plan(self):
        state, campaign_map = self.war.state, self.war.loaded.map
        if state.hides_from_referees and "referee" not in state.refereeing.looking:
            other = State.model_validate_json(state.model_dump_json())
            other.seed, other.stances, other.turn.plans, other.turn.rolls = "another", {}, {}, {}
            other.placements = dict.fromkeys(other.placements, "ford")
            for hand_in in (each for army in other.turn.hand_ins.values() for each in army):
                hand_in.order = hand_in.order and Order("stand")
            desks = (Briefer(each, campaign_map).brief("referee", True) for each in (state, other))
            assert next(desks) == next(desks)


def with_other_secrets(state, seat):
    """A copy in which all that the secrecy table keeps from this seat is different."""
    state = State.model_validate_json(state.model_dump_json())
    state.seed, state.turn.rolls, state.entries = "another", {}, 0
    own_team = {each.id for each in state.warlords(seat.faction)} if seat.faction else set()
    known = {"warlord": {seat.id}, "messenger": own_team}.get(seat.role, set())
    sees_the_map = seat.role in ("overlord", "war_room")
    without_others_plans(state, seat, own_team)
    without_secret_pacts(state, seat.faction if seat.role == "overlord" else None)
    for change in state.turn.changes:
        on_the_map = [e for e in change.events if sees_the_map and e.kind is Kind.SET_CONTROL]
        change.events = own_results(change.events, known) + on_the_map
        change.body = {"type": change.body["type"]} if change.events else {}
    state.turn.offered, state.kept = [], {}
    state.calls = {who: since for who, since in state.calls.items() if who == seat.id}
    state.coup_votes = only(state.coup_votes, own_team if seat.role == "warlord" else ())
    state.placements = only(state.placements, own_team if seat.role == "overlord" else ())
    state.stances = only(state.stances, [seat.faction] if seat.role == "overlord" else ())
    if seat.role != "battle_room":
        state.turn.hand_ins = only(state.turn.hand_ins, known)
    if seat.role != "warlord":
        for hand_in in (each for army in state.turn.hand_ins.values() for each in army):
            hand_in.order = None
    war = state.war
    war = war.with_armies(*(replace(a, cards=9) for a in war.armies.values() if a.id not in known))
    war = replace(
        war,
        carried=only(war.carried, [seat.faction] if seat.role == "messenger" else ()),
        deals=only(war.deals, own_team if seat.role == "overlord" else ()),
    )
    if sees_the_map:
        state.war, state.queues, state.duels = replace(war, battles=()), {}, []
    else:
        state.war = elsewhere(war, seat.id)
        if not state.practice:  # There, a Warlord is told what came of their order.
            march = Event(Kind.MOVED, "red-1", "rustmoor", "ford")
            state.last_events = [*own_results(state.last_events, known), march]
        state.last_start = None
        state.turn.questions, state.turn.answers = [], {}
    return state


def own_results(events, armies):
    """A Warlord and their Messenger know how their battles ended, but not where."""
    own = (e for e in events if e.kind in (*FALLS, *TOLD) and armies & {*e.armies, e.other})
    return [replace(event, province=None) for event in own]


def with_rivals_otherwise(state, seat):
    """The same for an open or a fogged map: other teams' orders, and what the fog hides."""
    state = State.model_validate_json(state.model_dump_json())
    state.seed, state.turn.rolls, state.entries = "another", {}, 0
    for army, hand_ins in state.turn.hand_ins.items():
        for hand_in in hand_ins if state.armies[army].faction != seat.faction else ():
            hand_in.order = hand_in.order and Order("move", "greentower")
    state.stances = only(state.stances, [seat.faction])
    without_secret_pacts(state, seat.faction)
    if state.settings.options.sight == "fog":
        war = state.war
        own = {army.province for army in war.armies.values() if army.faction == seat.faction}
        seen = {near for province in own - {None} for near in BOARD.neighbours[province]} | own
        seen |= {province for province, holder in war.control.items() if holder == seat.faction}
        unseen = [province for province in PROVINCES if province not in seen]
        moved = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
        hidden = [army for army in war.armies.values() if army.province in unseen]
        war = war.with_armies(*(replace(army, province=moved[army.province]) for army in hidden))
        battles = (replace(b, province=moved.get(b.province, b.province)) for b in war.battles)
        state.war = replace(war, battles=tuple(battles))
    return state


def without_secret_pacts(state, faction):
    """Those of factions that share a battle stay, since it may give them away."""
    war = state.war
    pacts = [
        replace(pact, breakers=tuple({faction} & {*pact.breakers}))
        if faction in pact.factions
        else replace(pact, breakers=(), enders=(), terms="Other terms")
        for pact in war.pacts
        if pact.open
        or faction in pact.factions
        or any({*pact.factions} <= war.sides(battle.armies) for battle in war.battles)
    ]
    offers = tuple(each for each in war.offers if faction in each.factions)
    state.war = replace(war, pacts=tuple(pacts), offers=offers)


def without_others_plans(state, seat, own_team):
    """A dispatch is known to its writer, its carriers, and each reader of their own part."""
    overlord = seat.role == "overlord"
    state.turn.plans = only(state.turn.plans, own_team if overlord else ())
    state.relations = only(state.relations, [seat.faction] if overlord else ())
    state.returning, state.own_awards = [a for a in state.returning if a == seat.id], []
    kept = []
    for dispatch in state.turn.dispatches:
        part = dispatch.parts.get(seat.id)
        if seat.id == dispatch.writer:
            dispatch.parts = {}
        elif part and part.delivered:
            dispatch.parts, dispatch.letters = {seat.id: part}, ""
            dispatch.orders = only(dispatch.orders, [seat.id])
        elif seat.id not in dispatch.carriers:
            continue
        kept.append(dispatch)
    state.turn.dispatches = kept


def elsewhere(war, army):
    moved = dict(zip(PROVINCES, PROVINCES[3:] + PROVINCES[:3], strict=True))
    battles = tuple(
        replace(b, province=moved[b.province], **hidden_at_the_table(war, b, army))
        for b in war.battles
    )
    war = war.with_armies(
        *(replace(a, province=moved.get(a.province)) for a in war.armies.values())
    )
    garrisons = {k: replace(g, province=moved.get(g.province)) for k, g in war.garrisons.items()}
    return replace(war, control={}, battles=battles, garrisons=garrisons)


def hidden_at_the_table(war, battle, army):
    """A face-off's votes, and the stakes until one's own is decided."""
    seated = army in battle.armies
    hidden = {}
    if not (seated and battle.state == "fighting"):
        hidden["for_truce"] = tuple({army} & set(battle.for_truce))
    if seated and not cards.has_decided(war, battle, army):
        hidden["played"] = {}
    return hidden


def only(mapping, keys):
    return {key: value for key, value in mapping.items() if key in keys}


@pytest.mark.slow
@pytest.mark.parametrize("stage", [*STAGES, *FORMAT_STAGES])
def test_no_action_breaks_the_war_or_leaks_a_secret(site, stage):
    effort = settings(max_examples=int(os.environ.get("REFEREEDESK_FUZZ", 100)) // 25)
    run_state_machine_as_test(lambda: Day(site, stage), settings=effort)


@pytest.mark.parametrize("kind", WAR_CHANGES)
@settings(max_examples=5)
@given(seed=seeds, rules=st.fixed_dictionaries({}, optional=AFTER_A_BATTLE))
def test_a_change_to_the_war_and_its_undo_restore_it(site, kind, seed, rules):
    war, random = Mischief(site, POSSIBLE_AT.get(kind, "a melee"), **rules), Random(seed)
    for earlier in random.sample(["pass_cards", "set_control", "declare"], random.randint(0, 2)):
        war.attempt(earlier, random, tries=3)
    before = war.state.war
    seat, sent = war.attempt(kind, random, tries=500)
    assert war.send("referee", "undo", action=sent, seat=seat)
    assert war.state.war == before


@pytest.mark.parametrize("stage", ["a siege", "a fight in fog"])
@settings(max_examples=8)
@given(seed=seeds, rules=st.fixed_dictionaries({}, optional=RULES))
def test_results_undone_in_any_order_restore_the_war_under_any_options(site, stage, seed, rules):
    war, random = Mischief(site, stage, **rules), Random(seed)
    before, kinds = war.state.war, ["eliminate", "draw", "report", "storm", "award"]
    done = [war.attempt(random.choice(kinds), random, tries=20) for _ in range(3)]
    assert any(done)
    for seat, sent in filter(None, random.sample(done, len(done))):
        war.send("referee", "undo", action=sent, seat=seat, with_dependents=True)
    assert war.state.war == before


@pytest.mark.parametrize("stage", ["a pact", "allies", "allies in fog"])
@settings(max_examples=4)
@given(seed=seeds, rules=st.fixed_dictionaries({}, optional=AFTER_A_BATTLE))
def test_turns_with_pacts_come_out_the_same_after_a_rewind(site, stage, seed, rules):
    war, random = Mischief(site, stage, **rules | {"answer_seconds": 0}), Random(seed)
    kinds = ["offer_pact", "answer_pact", "break_pact", "end_pact", "withdraw_offer"]
    for _ in range(2):
        for kind in random.choices(kinds, k=5):
            war.attempt(kind, random, tries=4)
        war.play_a_turn(random)
    before = war.state.war
    assert war.send("referee", "rewind", turn=1, reason="To see")
    for turn in 1, 2, 3:
        assert war.send("referee", "end_turn", turn=turn)
    after = war.state.war
    assert (after.pacts, after.control, after.armies) == (
        before.pacts,
        before.control,
        before.armies,
    )


@pytest.mark.parametrize("stage", ["a fort", "an open report"])
@settings(max_examples=6)
@given(seed=seeds)
def test_turns_on_land_come_out_the_same_after_a_rewind(site, stage, seed):
    war, random = Mischief(site, stage, provinces_per_army=1), Random(seed)
    kinds = ["report_open_game", "eliminate", "set_fort", "offer_pact", "answer_pact", "order"]
    for _ in range(3):
        for kind in random.choices(kinds, k=5):
            war.attempt(kind, random, tries=4)
        war.play_a_turn(random)
    before = war.state
    assert war.send("referee", "rewind", turn=1, reason="To see")
    assert not any(army.raised_in for army in war.state.armies.values())
    for turn in range(1, before.turn.number):
        assert war.send("referee", "end_turn", turn=turn)
    assert (war.state.war, war.state.armies) == (before.war, before.armies)
