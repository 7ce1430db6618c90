"""Any action from any seat, with the rules' invariants and the secrecy table checked each time."""

import copy
from dataclasses import replace
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from campaigns import gate, store
from campaigns.actions.base import WarChange, action_types
from campaigns.rules.errors import Refusal
from campaigns.rules.events import Event, Kind
from refereedesk.briefings import Briefer, as_json
from refereedesk.parsing import action_from
from tests.support.events import SMALL_MAP
from tests.support.surface import ACTIONS, fields_of

PROVINCES = [province["id"] for province in SMALL_MAP["provinces"]]
WAR_CHANGES = sorted(name for name, kind in action_types().items() if issubclass(kind, WarChange))
one_of = st.sampled_from


def values(state):
    """By field. Armies at a table are the likeliest, since most actions are about those."""
    armies = one_of([seat.id for seat in state.warlords()])
    if engaged := sorted(state.war.engaged()):
        armies = one_of(engaged) | one_of(engaged) | armies
    seats = armies | one_of(sorted(state.seats))
    return {
        **dict.fromkeys(["army", "by", "heir"], armies),
        **dict.fromkeys(["armies", "together_with"], st.lists(armies, min_size=1, max_size=2)),
        **dict.fromkeys(["seat", "other"], seats),
        **dict.fromkeys(["province", "to"], one_of(PROVINCES)),
        **dict.fromkeys(["allow", "on", "blank", "face_off", "shared", "late"], st.booleans()),
        **dict.fromkeys(["review", "real_dice", "with_dependents"], st.booleans()),
        "faction": one_of(["red", "blue", "green"]),
        "command": one_of(["move", "capture_move", "capture", "return", "stand"]),
        "choice": one_of(["fight", "truce"]),
        "count": st.integers(0, 2),
        "turn": one_of([state.turn.number, state.turn.number, max(state.turn.number - 1, 1)]),
        "action": one_of([change.body["id"] for change in state.turn.changes] or ["nothing"]),
    }


class Day(RuleBasedStateMachine):
    def __init__(self, site):
        super().__init__()
        self.site, self.ids = site, count()

    @initialize(stage=st.integers(0, 3))
    def begin(self, stage):
        options = {"turns": 6, "rules": {"coup": True}}
        if stage:
            event = self.site.small_war(**options)
        else:
            event = self.site.create(map=SMALL_MAP, armies=2, **options)
        if stage > 1:
            event.fight_at_the_ford()
        if stage > 2:
            event.ring(green_1="ford", red_2="rustmoor")
            event.do("red-1", "play_cards", count=1)
        self.loaded = store.load(event.id)

    @property
    def state(self):
        return self.loaded.state

    def send(self, seat, kind, fields):
        """Gives the action's id if it was accepted."""
        before, body = self.loaded, {"id": str(next(self.ids)), "type": kind, **fields}
        try:
            gate.submit(self.state.id, action_from(body), [self.state.person(seat).code], seat.id)
        except Refusal as refusal:
            self.loaded = store.load(self.state.id)
            # A late order is refused, but leaves a mark for the referee.
            assert self.loaded.document == before.document or refusal.code == "too_late"
            return None
        self.loaded = store.load(self.state.id)
        return body["id"]

    def draw(self, data, kind):
        state, pools = self.state, values(self.state)
        fields = dict(fields_of(kind, state.turn.number))
        for name in (name for name in action_types()[kind].model_fields if name in pools):
            if name in fields or (name != "seat" and not data.draw(st.integers(0, 2))):
                fields[name] = data.draw(pools[name])
        entitled = [seat for seat in state.seats.values() if seat.role in ACTIONS[kind][0]]
        likeliest = [seat for seat in entitled if seat.id in state.war.engaged()] or entitled
        anyone = not data.draw(st.integers(0, 7))
        seats = one_of(list(state.seats.values())) if anyone else one_of(likeliest + entitled)
        return data.draw(seats), kind, fields

    @rule(data=st.data(), kind=one_of(sorted(ACTIONS)))
    def act(self, data, kind):
        self.send(*self.draw(data, kind))

    @precondition(lambda self: self.state.phase != "finished")
    @rule(data=st.data())
    def move_on(self, data):
        turn, referee = self.state.turn.number, self.state.seats["referee"]
        for army in self.state.war.armies.values():
            nearby = sorted(self.loaded.atlas.board.neighbours[army.province or "ford"])
            order = {"command": "capture_move", "to": data.draw(one_of(nearby))}
            order = order if army.province else {"command": "return"}
            self.send(self.state.seats[army.id], "order", {"turn": turn, **order})
        self.send(referee, "start", {})
        for kind in "cards_in", "publish", "end_turn":
            self.send(referee, kind, {"turn": turn})

    @precondition(lambda self: self.state.phase == "open")
    @rule(data=st.data(), kind=one_of(WAR_CHANGES), undo=st.booleans())
    def a_change_to_the_war_and_its_undo_restore_it(self, data, kind, undo):
        before = self.state.war
        seat, kind, fields = self.draw(data, kind)
        if (sent := self.send(seat, kind, fields)) and undo:
            assert self.send(self.state.seats["referee"], "undo", {"action": sent, "seat": seat.id})
            assert self.state.war == before

    @invariant()
    def the_war_is_sound(self):
        war = self.state.war
        assert war.cards_accounted_for() == war.issued
        assert all(cards >= 0 for cards in war.carried.values())
        for army in war.armies.values():
            assert (army.province is None) != (army.destroyed_turn is None)
            assert army.cards >= 0
        for battle in war.battles:
            assert {war.armies[army].province for army in battle.armies} == {battle.province}
            assert len({war.armies[army].faction for army in battle.armies}) > 1
        for key in "id", "table", "province":
            assert len({getattr(battle, key) for battle in war.battles}) == len(war.battles)

    @invariant()
    def no_briefing_depends_on_a_secret(self):
        state, atlas = self.state, self.loaded.atlas
        briefer = Briefer(state, atlas)
        for seat in state.seats.values():
            told = as_json(briefer.brief(seat))
            if seat.role != "referee" and seat.faction in (None, "red") and not state.released:
                other = with_other_secrets(state, seat)
                assert as_json(Briefer(other, atlas).brief(other.seats[seat.id])) == told


def with_other_secrets(state, seat):
    """A copy in which all that the secrecy table keeps from this seat is different."""
    state = copy.deepcopy(state)
    state.seed, state.turn.rolls, state.turn.changes, state.entries = "another", {}, [], 0
    state.calls = {who: since for who, since in state.calls.items() if who == seat.id}
    own_team = {each.id for each in state.warlords(seat.faction)} if seat.faction else set()
    state.coup_votes = only(state.coup_votes, own_team if seat.role == "warlord" else ())
    state.placements = only(state.placements, own_team if seat.role == "overlord" else ())
    state.stances = only(state.stances, [seat.faction] if seat.role == "overlord" else ())
    if seat.role == "battle_room":
        for hand_in in (each for given in state.turn.hand_ins.values() for each in given):
            hand_in.order = None
    else:
        state.turn.hand_ins = only(state.turn.hand_ins, [seat.id])
    war = state.war
    known = {"warlord": {seat.id}, "messenger": own_team}.get(seat.role, set())
    war = war.with_armies(*(replace(a, cards=9) for a in war.armies.values() if a.id not in known))
    war = replace(
        war,
        carried=only(war.carried, [seat.faction] if seat.role == "messenger" else ()),
        deals=only(war.deals, own_team if seat.role == "overlord" else ()),
    )
    if seat.role in ("overlord", "war_room"):
        state.war, state.queues, state.duels, state.turn.engaged = (
            replace(war, battles=()),
            {},
            [],
            [],
        )
    else:
        state.war = elsewhere(war, seat.id)
        state.last_events = [Event(Kind.MOVED, "red-1", "rustmoor", "ford")]
        state.turn.questions, state.turn.answers = [], {}
    return state


def elsewhere(war, army):
    moved = dict(zip(PROVINCES, PROVINCES[3:] + PROVINCES[:3], strict=True))
    battles = tuple(
        replace(b, province=moved[b.province], for_truce=tuple({army} & set(b.for_truce)))
        for b in war.battles
    )
    war = war.with_armies(
        *(replace(a, province=moved.get(a.province)) for a in war.armies.values())
    )
    return replace(war, control={}, battles=battles)


def only(mapping, keys):
    return {key: value for key, value in mapping.items() if key in keys}


def test_no_action_breaks_the_war_or_leaks_a_secret(site):
    run_state_machine_as_test(
        lambda: Day(site), settings=settings(max_examples=40, stateful_step_count=30)
    )
