"""An Overlord's plan, and the dispatches that carry it. The journal quotes neither."""

from typing import Literal

from pydantic import Field

from campaigns.actions.base import Actor, Facts, PlayerAction
from campaigns.journal.entries import NoteKind
from campaigns.limits import MAX_ARMIES, Id, Input, Number, Sentence
from campaigns.people import codes, seating
from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.orders import Command, well_formed
from campaigns.state.dispatches import Dispatch, Part, Relation
from campaigns.state.document import State
from campaigns.state.people import Seat
from campaigns.storage.working_copy import WorkingCopy

MOST_FROM_ONE_WRITER = 6
"""In a turn."""
LETTERS = 4


class Planned(Input):
    command: Command
    to: Id | None = None


class Plan(PlayerAction):
    """Changes this turn's private plan for the armies that are named. Null rubs one out."""

    roles = ("overlord",)
    type: Literal["plan"] = "plan"
    turn: Number
    orders: dict[Id, Planned | None] = Field(min_length=1, max_length=MAX_ARMIES)

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_turn(self.turn, "open")
        turn, team = working.state.turn, {a.id for a in working.state.armies_of(actor.faction)}
        for army, planned in self.orders.items():
            if army not in team:
                raise BadInput("unknown_army", f"'{army}' is not one of this team's armies.")
            if planned:
                turn.plans[army] = well_formed(
                    working.map.board, working.state.settings.options, planned.command, planned.to
                )
            else:
                turn.plans.pop(army, None)
        working.note(NoteKind.PLANNED, seat=actor.seat.label())


class SetRelation(PlayerAction):
    """An Overlord's private note on a rival. It binds nobody."""

    roles = ("overlord",)
    type: Literal["set_relation"] = "set_relation"
    faction: Id
    relation: Relation | None = None

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.state.require_faction(self.faction)
        if self.faction == actor.faction:
            raise BadInput("not_a_rival", "That is this Overlord's own faction.")
        relations = working.state.relations.setdefault(actor.faction, {})
        if self.relation:
            relations[self.faction] = self.relation
        else:
            relations.pop(self.faction, None)
        working.note(NoteKind.PLANNED, seat=actor.seat.label())


class WriteDispatch(PlayerAction):
    """An Overlord's holds the plan and the notes on rivals. A Warlord's is a note back."""

    roles = ("overlord", "warlord")
    type: Literal["write_dispatch"] = "write_dispatch"
    turn: Number
    note: Sentence | None = None

    def facts(self, state: State, actor: Actor) -> Facts:
        return {"written": _written(state, actor.seat)}

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_turn(self.turn, "open")
        state, writer = working.state, actor.seat
        if not state.settings.options.messengers:
            raise Refusal("no_dispatches", "This event has nobody to carry a dispatch.")
        if _written(state, writer) >= MOST_FROM_ONE_WRITER:
            raise Refusal(
                "too_many_dispatches", f"One seat writes {MOST_FROM_ONE_WRITER} dispatches a turn."
            )
        dispatch = Dispatch(
            letters=_new_letters(state),
            faction=actor.faction,
            writer=writer.id,
            note=self.note or "",
        )
        readers = [seating.overlord_id(actor.faction)]
        if writer.role == "overlord":
            dispatch.orders = state.plan_of(actor.faction)
            dispatch.relations = dict(state.relations.get(actor.faction, {}))
            readers = [seat.id for seat in state.warlords(actor.faction)]
        if not (dispatch.note or dispatch.orders or dispatch.relations):
            raise BadInput("empty_dispatch", "There is nothing in that dispatch yet.")
        state.turn.dispatches.append(dispatch)
        for reader in readers:
            dispatch.parts[reader] = Part(letters=_new_letters(state))
        if (messenger := state.seats[seating.messenger_id(actor.faction)]).person == writer.person:
            dispatch.carriers.append(messenger.id)
        working.note(NoteKind.DISPATCH_WRITTEN, seat=writer.label())


class TakeDispatch(PlayerAction):
    """A Messenger takes one from its writer, and a reader their own part from the Messenger."""

    roles = ("messenger", "warlord", "overlord")
    type: Literal["take_dispatch"] = "take_dispatch"
    letters: Id
    turn: Number | None = Field(None, description="The turn that it was written in, if known.")

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state = working.state
        if self.turn not in (None, state.turn.number) or state.phase in ("closed", "finished"):
            raise Refusal(
                "stale_dispatch",
                "That dispatch is from a turn whose bell has rung. Ask for a new one.",
            )
        working.require_phase("open")
        held = [seat for seat in state.seats.values() if seat.person == actor.seat.person]
        letters = codes.tidy(self.letters)
        own = (each for each in state.turn.dispatches if each.faction == actor.faction)
        if not any(_hand_over(dispatch, letters, held) for dispatch in own):
            raise Refusal(
                "unknown_dispatch",
                "No dispatch for you has those letters. One is good for its own team and turn"
                " alone, so check them, or ask for a new one.",
            )
        working.note(NoteKind.DISPATCH_TAKEN, seat=actor.seat.label())


def _hand_over(dispatch: Dispatch, letters: str, seats: list[Seat]) -> bool:
    """`seats` are one person's, so an Overlord who is Messenger too reads what they pick up."""
    carrying = [s.id for s in seats if s.role == "messenger" and letters == dispatch.letters]
    dispatch.carriers += [seat for seat in carrying if seat not in dispatch.carriers]
    parts = [dispatch.parts[seat.id] for seat in seats if seat.id in dispatch.parts]
    read = [part for part in parts if carrying or (dispatch.carriers and letters == part.letters)]
    for part in read:
        part.delivered = True
    return bool(carrying or read)


def _written(state: State, seat: Seat) -> int:
    return sum(dispatch.writer == seat.id for dispatch in state.turn.dispatches)


def _new_letters(state: State) -> str:
    written = state.turn.dispatches
    used = {d.letters for d in written} | {p.letters for d in written for p in d.parts.values()}
    while (letters := codes.new_code(LETTERS)) in used:
        pass
    return letters
