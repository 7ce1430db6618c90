"""What an action is, and the register of all of them."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, ClassVar

from pydantic import Field

from campaigns.limits import ActionId, Id, Input, Number
from campaigns.rules.board import Board
from campaigns.rules.errors import Forbidden, Refusal
from campaigns.rules.events import Outcome
from campaigns.rules.options import Options
from campaigns.rules.war import War
from campaigns.state import ROLE_NAMES, Change, Role, Seat, State, Turn
from campaigns.storage.campaign_maps import CampaignMap
from campaigns.storage.working_copy import WorkingCopy

_register: dict[str, type["Action"]] = {}


def action_types() -> Mapping[str, type["Action"]]:
    return _register


@dataclass(frozen=True)
class Actor:
    sender: Seat
    seat: Seat
    """The sender, or the player whom a referee acts for."""

    @property
    def by_referee(self) -> bool:
        return self.sender.role == "referee"

    @property
    def faction(self) -> str:
        return self.seat.faction or ""


class JournalledRefusal(Refusal):
    """A refusal that a referee may be asked about, so it is journalled although it did nothing."""

    def __init__(self, refusal: Refusal, note: Callable[[WorkingCopy], None]) -> None:
        super().__init__(refusal.code, refusal.message)
        self.note = note


class Action(Input):
    """A subclass that gives `type` a default is registered with the gate under that name."""

    roles: ClassVar[tuple[Role, ...]] = ("referee",)

    id: ActionId = Field(description="Chosen by the sender. Sending it again is safe.")
    type: str
    timeline: Number | None = Field(None, description="Refused if the war was rewound since.")

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if isinstance(name := cls.model_fields["type"].default, str):
            _register[name] = cls

    def body(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True) | {"type": self.type}

    def sender(self, state: State, codes: Collection[str], seat: str | None) -> Seat:
        """Someone who holds two seats, and names neither, sends from the one that may."""
        if seat is None:
            seat = next((s.id for s in state.seats_of(codes) if s.role in self.roles), None)
        return state.seat_held(codes, seat)

    def acting_seat(self, state: State, sender: Seat) -> Seat:
        self._require_role(sender)
        return sender

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        raise NotImplementedError

    def _require_role(self, seat: Seat, hint: str = "") -> None:
        if seat.role not in self.roles:
            who = " or ".join(ROLE_NAMES[role] for role in self.roles)
            raise Forbidden("wrong_role", f"'{self.type}' is for the {who}.{hint}")


class PlayerAction(Action):
    """Whatever a player can do, a referee can do for them."""

    seat: Id | None = Field(None, description="From a referee: the seat of the player.")

    def acting_seat(self, state: State, sender: Seat) -> Seat:
        if sender.role != "referee":
            self._require_role(sender)
            if self.seat not in (None, sender.id):
                raise Forbidden("not_your_seat", "Only a referee can act for another seat.")
            return sender
        seat = state.seat(self.seat) if self.seat else sender
        self._require_role(seat, " A referee names that player's seat in 'seat'.")
        return seat


@dataclass(frozen=True)
class ChangeContext:
    """All that a change to the war may depend on, so that replaying it gives the same result."""

    board: Board
    options: Options
    seats: Mapping[str, Seat]
    seat: Seat
    now: datetime
    turn: int
    counts_in: int
    """B4: between the bell and publication, this is the next turn."""
    after_bell: bool

    @classmethod
    def of(
        cls, state: State, campaign_map: CampaignMap, turn: Turn, change: Change
    ) -> "ChangeContext":
        return cls(
            board=campaign_map.board,
            options=state.settings.options,
            seats=state.seats,
            # Only a referee's seat can be removed once the war has started.
            seat=state.seats.get(change.seat) or Seat(id=change.seat, role="referee", person=0),
            now=change.at,
            turn=turn.number,
            counts_in=change.counts_in,
            after_bell=change.after_bell,
        )

    def dated(self, turn: int | None) -> int:
        if turn is not None and turn > self.counts_in:
            raise Refusal("future_turn", f"Turn {turn} has not come yet.")
        return self.counts_in if turn is None else turn


class WarChange(Action):
    """An action that is a pure function of the war, and can therefore be undone."""

    def change(self, war: War, context: ChangeContext) -> Outcome:
        raise NotImplementedError

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("open", "closed")
        state = working.state
        after_bell = state.phase == "closed"
        change = Change(
            entry=working.entry.number,
            sender=actor.sender.id,
            seat=actor.seat.id,
            at=working.now,
            counts_in=state.turn.number + after_bell,
            after_bell=after_bell,
            body=self.body(),
        )
        engaged = state.war.engaged()
        state.war, events = self.change(
            state.war, ChangeContext.of(state, working.map, state.turn, change)
        )
        change.summary = " ".join(line.text for line in working.tell(events))
        change.discreet = " ".join(filter(None, map(working.names.hint, events)))
        change.freed = sorted(engaged - state.war.engaged())
        state.turn.changes.append(change)
