"""Sealed orders: from phones and from paper cards, side by side."""

from datetime import datetime
from functools import partial
from itertools import takewhile
from typing import Literal

from pydantic import AwareDatetime, Field

from campaigns.actions.base import (
    ActingArmy,
    Action,
    Actor,
    ArmyAction,
    JournalledRefusal,
)
from campaigns.journal.entries import NoteKind
from campaigns.limits import ActionId, Id, Number
from campaigns.models import Entry
from campaigns.rules.errors import BadInput, Forbidden, Refusal
from campaigns.rules.orders import Command, Order, Spoiled, well_formed
from campaigns.state.document import State
from campaigns.state.people import Seat
from campaigns.state.turn import HandIn
from campaigns.storage import records
from campaigns.storage.working_copy import WorkingCopy

KEPT_PER_ARMY = 6
"""The journal keeps them all."""


class Ordering(ArmyAction):
    """F1: for whoever gives the army's orders."""

    army: ActingArmy = None

    def named_army(self) -> str | None:
        return self.army

    def armies_of(self, state: State, seat: Seat) -> list[str]:
        return state.ordered_by(seat)

    def actor(self, state: State, sender: Seat) -> Actor:
        if sender.role == "referee" and self.seat in state.seats:
            seat = state.seats[self.seat]
            if own := [army.id for army in state.commanded_by(seat) if seat.role == "warlord"]:
                return Actor(sender, seat, state.own_army(own, self.army))
        held = [seat.role for seat in state.held_with(sender)]
        only_warlord = "warlord" in held and "overlord" not in held
        if only_warlord and state.settings.options.orders_from == "overlord":
            raise Forbidden("wrong_role", "In this event, the Overlord gives the orders (F1).")
        return super().actor(state, sender)


class SealOrder(Ordering):
    """This turn's order for one army. The last one handed in before the bell counts."""

    type: Literal["order"] = "order"
    turn: Number
    command: Command
    to: Id | None = None
    replaces: ActionId | None = Field(
        None, description="The id of the order that the sender means to replace; null for none."
    )
    before_bell: bool = Field(False, description="From a referee: the card came before the bell.")
    handed_at: AwareDatetime | None = Field(None, description="From a referee: when it came.")

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        order = well_formed(
            working.map.board, working.state.settings.options, self.command, self.to
        )
        army = actor.army
        at = (
            self._card_time(working) if actor.by_referee else self._phone_time(working, army, order)
        )
        _require_free(working, army)
        self._require_newest(working, army)
        source: Literal["card", "phone"] = "card" if actor.by_referee else "phone"
        _hand_in(
            working,
            army,
            HandIn(id=self.id, at=at, source=source, order=order, replaces=self.replaces),
        )
        working.note(NoteKind.ORDERED, armies=[army], choice=source, order=order)

    def _card_time(self, working: WorkingCopy) -> datetime:
        working.require_turn(self.turn, "open", "closed")
        bell = working.state.turn.closed_at
        if self.handed_at is None:
            if bell and working.now >= bell and not self.before_bell:
                raise Refusal(
                    "too_late",
                    "The bell has rung. Enter the card as handed in before it, or as late.",
                )
            return _latest(working)
        if self.handed_at > (bell or working.now):
            raise Refusal(
                "too_late", f"That time is {'after the bell' if bell else 'yet to come'}."
            )
        opened = working.state.turn.opened_at
        if opened and self.handed_at < opened.replace(microsecond=0):
            raise BadInput("too_early", "That time is before this turn began.")
        return self.handed_at

    def _phone_time(self, working: WorkingCopy, army: str, order: Order) -> datetime:
        if self.before_bell or self.handed_at:
            raise Forbidden("wrong_role", "Only a referee can say when a card was handed in.")
        state, turn = working.state, working.state.turn
        in_flight = turn.closed_at and working.now < turn.closed_at and not turn.orders_stored
        if self.turn == turn.number and (state.phase == "open" or in_flight):
            return working.now
        if self.turn >= 1 and self.turn == turn.number - (state.phase == "open"):
            instead = self._what_counts(working, army, order)
            late = Refusal("too_late", f"Too late: the bell has ended turn {self.turn}. {instead}")
            raise JournalledRefusal(late, partial(self._note_late, army=army, order=order))
        working.require_turn(self.turn, "open")
        return working.now

    def _what_counts(self, working: WorkingCopy, army: str, order: Order) -> str:
        turn = working.state.turn
        if turn.number != self.turn:
            turn = records.history(working.state, working.map.board, since=self.turn)[0].turn
        counted = turn.counted(army)
        if counted is None or counted.order is None:
            return "Your army has no order for it."
        if counted.order == order:
            return "The same order was handed in before, and that counts."
        return f"Your earlier order counts: {working.names.order(counted.order)}."

    def _note_late(self, working: WorkingCopy, army: str, order: Order) -> None:
        orderer = working.state.orderer(army)
        sender = orderer.id if orderer else ""
        same = Entry.objects.filter(campaign=working.state.id, sender=sender, action_id="")
        if same.filter(kind="late_order", turn=self.turn, body__id=self.id).exists():
            return
        entry = working.begin_entry("late_order")
        entry.turn, entry.sender, entry.body = self.turn, sender, {"id": self.id}
        working.note(NoteKind.ORDERED_TOO_LATE, armies=[army], order=order)
        if working.state.phase == "closed" and working.state.turn.number == self.turn:
            _hand_in(
                working, army, HandIn(id=self.id, at=working.now, source="phone", spoiled="late")
            )

    def _require_newest(self, working: WorkingCopy, army: str) -> None:
        """Refuses a slow retry that would overwrite something newer."""
        turn = working.state.turn
        current = turn.counted(army)
        if current is None or current.spoiled == "late":
            return
        overtaken = any(each.replaces == self.id for each in turn.hand_ins[army])
        if overtaken or ("replaces" in self.model_fields_set and self.replaces != current.id):
            raise Refusal(
                "superseded", "A newer order has been handed in. Check it, and try again."
            )


class LeaveReturn(Ordering):
    """Has a fallen army's Return handed in as each turn opens, once it may return."""

    type: Literal["leave_return"] = "leave_return"
    on: bool = True

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("open", "closed")
        state = working.state
        if state.war.army(actor.army).province:
            raise Refusal("not_destroyed", "That army is on the map.")
        state.returning = [a for a in state.returning if a != actor.army] + [actor.army] * self.on
        working.note(
            NoteKind.RETURN_LEFT if self.on else NoteKind.RETURN_NOT_LEFT, armies=[actor.army]
        )


class SpoilCard(Action):
    """Marks a card unreadable, which displaces an earlier order, or late, which does not."""

    type: Literal["spoil_card"] = "spoil_card"
    turn: Number
    seat: Id | None = None
    army: ActingArmy = None
    mark: Spoiled

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_turn(self.turn, "open", "closed")
        army = self._army(working.state)
        _require_free(working, army)
        _hand_in(
            working, army, HandIn(id=self.id, at=_latest(working), source="card", spoiled=self.mark)
        )
        working.note(NoteKind.CARD_SPOILED, armies=[army], choice=self.mark)

    def _army(self, state: State) -> str:
        if self.seat:
            own = state.commanded_by(state.seat(self.seat, "warlord"))
            return state.own_army([army.id for army in own], self.army)
        if self.army:
            return state.army(self.army).id
        raise BadInput("bad_form", "Say whose card it is, in 'seat' or 'army'.")


class RemoveOrder(Action):
    """Takes out a card or an order that should not be there. Any before it counts again."""

    type: Literal["remove_order"] = "remove_order"
    turn: Number
    army: Id
    hand_in: ActionId = Field(description="Its id.")

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_turn(self.turn, "open", "closed")
        hand_ins = working.state.turn.hand_ins.get(working.state.army(self.army).id, [])
        found = next((each for each in reversed(hand_ins) if each.id == self.hand_in), None)
        if found is None:
            raise Refusal("unknown_order", "That order is not among this turn's.")
        hand_ins.remove(found)
        _no_longer_ready(working.state, self.army)
        working.note(NoteKind.ORDER_REMOVED, armies=[self.army], choice=found.source)


def _no_longer_ready(state: State, army: str) -> None:
    state.turn.ready = [each for each in state.turn.ready if each != state.army(army).faction]


def _latest(working: WorkingCopy) -> datetime:
    return min(working.now, working.state.turn.closed_at or working.now)


def _require_free(working: WorkingCopy, army: str) -> None:
    if army not in working.state.war.armies:
        raise Refusal("not_in_war", "That army is not in the war. A referee can bring it in.")
    if working.state.settings.options.orders_while_engaged:
        return
    if army in working.state.war.engaged():
        raise Refusal("engaged", "An army at a table cannot order until its battle is over.")
    if army in working.state.engaged_for_orders():
        raise Refusal(
            "engaged",
            "That army was still at its table when this turn's bell rang. If its battle ended"
            " before, a referee undoes the result and enters it as before the bell.",
        )


def _hand_in(working: WorkingCopy, army: str, hand_in: HandIn) -> None:
    turn = working.state.turn
    earlier, counted = turn.hand_ins.get(army, []), turn.counted(army)
    if hand_in.order != (counted and counted.order):
        _no_longer_ready(working.state, army)
    if hand_in.spoiled == "late":
        # One late mark is enough, and a stream of them must never push out the order that counts.
        earlier = [each for each in earlier if each.spoiled != "late"]
    # Only what came between its own time and now is later. Anything that seems later still was
    # stored before the server's clock stepped back.
    later = list(takewhile(lambda each: hand_in.at < each.at <= working.present(), earlier[::-1]))
    in_order = [*earlier[: len(earlier) - len(later)], hand_in, *later[::-1]]
    # The last of each source stays, so that the desk still shows a clash.
    kept = [*in_order[-KEPT_PER_ARMY:], *{each.source: each for each in in_order}.values()]
    turn.hand_ins[army] = [each for each in in_order if any(each is one for one in kept)]
