"""What an action is, and the register of all of them."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, ClassVar

from pydantic import ConfigDict, Field
from pydantic_core import to_jsonable_python

from campaigns.limits import MAX_CHANGES, ActionId, Id, Input, Number
from campaigns.maps.schema import MapFile
from campaigns.parsing import register
from campaigns.people import absences
from campaigns.rules import settling
from campaigns.rules.board import Board
from campaigns.rules.errors import BadInput, Forbidden, Refusal
from campaigns.rules.events import DEFEATS, Kind, Outcome
from campaigns.rules.options import Options
from campaigns.rules.results import Ruleset
from campaigns.rules.war import War
from campaigns.state.document import State
from campaigns.state.people import ROLE_NAMES, Role, Seat
from campaigns.state.pieces import ArmyRecord
from campaigns.state.turn import Change
from campaigns.storage.working_copy import WorkingCopy

Facts = Mapping[str, object]

_register: dict[str, type["Action"]] = {}


def action_types() -> Mapping[str, type["Action"]]:
    return _register


@dataclass(frozen=True)
class Actor:
    sender: Seat
    seat: Seat
    """The sender, or the player whom a referee acts for."""
    army: str = ""
    """The army that acts, if the action is an army's."""
    speaks_for: list[str] | None = None
    """For a change that is entered again: all that its player could act for the first time."""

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


def _require_type(schema: dict[str, Any]) -> None:
    """`type` has a default, but a sender must give it."""
    schema["required"].append("type")


class Action(Input):
    """A subclass that gives `type` a default is registered with the gate under that name."""

    model_config = ConfigDict(json_schema_extra=_require_type)
    roles: ClassVar[tuple[Role, ...]] = ("referee",)
    is_a_sign_of_life: ClassVar[bool] = True
    """A referee who plays is shown who has been silent, so to them a secret action is none."""

    id: ActionId = Field(description="Chosen by the sender. Sending it again is safe.")
    type: str
    timeline: Number | None = Field(None, description="Refused if the war was rewound since.")
    seen: dict[Id, Any] | None = Field(
        None, description="Facts as the sender saw them. Refused if one has changed since."
    )

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if isinstance(name := cls.model_fields["type"].default, str):
            register(_register, name, cls)

    def body(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True) | {"type": self.type}

    def sender(self, state: State, codes: Collection[str], seat: str | None) -> Seat:
        """Someone who holds two seats, and names neither, sends from the one that may."""
        if seat is None:
            own = state.seats_of(codes)
            seat = next((s.id for s in own if self.may_act(state, s)), None)
            if left := state.seats_left_to({each.person for each in own}):
                seat = next((s.id for s in (*own, *left) if self._fits(state, s)), seat)
        return state.seat_held(codes, seat)

    def _fits(self, state: State, sender: Seat) -> bool:
        try:
            self.actor(state, sender)
        except Refusal:
            return False
        return True

    def may_act(self, state: State, seat: Seat) -> bool:
        return seat.role in self.roles

    def actor(self, state: State, sender: Seat) -> Actor:
        """Who acts, or a refusal if the sender may not."""
        if not self.may_act(state, sender):
            raise self._wrong_role(state)
        return Actor(sender, sender)

    def facts(self, state: State, actor: Actor) -> Facts:
        """What `seen` may name. Each must be something that the sender's briefing shows."""
        return {}

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        raise NotImplementedError

    def is_a_repeat(self, working: WorkingCopy, actor: Actor) -> bool:
        """Whether it would be accepted, and only say again what is stored. Then nothing is."""
        return False

    def apply_as_seen(self, working: WorkingCopy, actor: Actor) -> None:
        """Applies it, unless its sender saw things otherwise. Its own refusals come first."""
        now = to_jsonable_python(self.facts(working.state, actor)) if self.seen else {}
        for name in sorted((self.seen or {}).keys() - now.keys()):
            raise BadInput("bad_form", f"seen: '{self.type}' has no fact '{name}'.")
        self.apply(working, actor)
        absences.follow_bots(working.state)
        if any(now[name] != value for name, value in (self.seen or {}).items()):
            raise Refusal("stale_view", "That had just changed, so nothing was done. Look again.")

    def _wrong_role(self, state: State, hint: str = "") -> Forbidden:
        who = " or ".join(dict.fromkeys(ROLE_NAMES[role] for role in self.roles))
        return Forbidden("wrong_role", f"'{self.type}' is for the {who}.{hint}")


class SeatingAction(Action):
    """One whose sender can say how they saw the seats held."""

    def facts(self, state: State, actor: Actor) -> Facts:
        return {"seating": state.seating()}


class SlowAction(Action):
    """One whose slow work is done before the campaign is locked, so that no order waits for it."""

    def prepare(self, state: State, map_file: MapFile) -> object:
        """Does that work, which `apply` then finds cached unless something has changed."""
        raise NotImplementedError


class PlayerAction(Action):
    """Whatever a player can do, a referee can do for them."""

    seat: Id | None = Field(None, description="From a referee: the seat of the player.")

    def actor(self, state: State, sender: Seat) -> Actor:
        return Actor(sender, self.acting_seats(state, sender)[0])

    def acting_seats(self, state: State, sender: Seat) -> list[Seat]:
        """F2: a player acts from whichever of their seats may. There is at least one."""
        if sender.role == "referee":
            seat = state.seat(self.seat) if self.seat else sender
            if not self.may_act(state, seat):
                raise self._wrong_role(state, " A referee names that player's seat in 'seat'.")
            return [seat]
        able = [seat for seat in state.held_with(sender) if self.may_act(state, seat)]
        if not able:
            raise self._wrong_role(state)
        if named := [seat for seat in able if self.seat in (None, seat.id)]:
            return named
        raise Forbidden("not_your_seat", "Only a referee can act for another seat.")


class OwnAffair(PlayerAction):
    """What is not play, and would outlast an absence, so that no stand-in may do it."""

    roles: ClassVar[tuple[Role, ...]] = ("warlord", "messenger", "overlord")

    def sender(self, state: State, codes: Collection[str], seat: str | None) -> Seat:
        sender = super().sender(state, codes, seat)
        if state.person(sender).code not in codes:
            raise Forbidden("not_your_seat", "A stand-in only plays. That is for its own player.")
        return sender


ActingArmy = Annotated[
    Id | None,
    Field(description="The army that acts, if the seat has several. A referee then needs no seat."),
]


class ArmyAction(PlayerAction):
    """What a commander does for one army. A referee can do it for any, commanded or not."""

    roles: ClassVar[tuple[Role, ...]] = ("warlord",)

    def named_army(self) -> str | None:
        """The army that acts, if the sender has said which."""
        raise NotImplementedError

    def armies_of(self, state: State, seat: Seat) -> list[str]:
        """Those that the seat may do this for."""
        return state.played_by(seat)

    def likely_army(self, state: State, own: list[str]) -> str | None:
        """Which of several the sender must mean, if that is plain."""
        return None

    def may_act(self, state: State, seat: Seat) -> bool:
        return seat.role in self.roles or bool(self.armies_of(state, seat))

    def actor(self, state: State, sender: Seat) -> Actor:
        named = self.named_army()
        if sender.role == "referee" and self.seat is None and named:
            return Actor(sender, state.commander(named) or sender, named)
        seats = self.acting_seats(state, sender)
        own = {army: seat for seat in seats for army in self.armies_of(state, seat)}
        if named is None and len(own) > 1:
            named = self.likely_army(state, list(own))
        army = state.own_army(list(own), named)
        return Actor(sender, own[army], army)


@dataclass(frozen=True)
class ChangeContext:
    """All that a change to the war may depend on, so that it can be applied again."""

    board: Board
    options: Options
    seats: Mapping[str, Seat]
    armies: Mapping[str, ArmyRecord]
    faction: str
    """Of the seat that acts. A referee's is empty."""
    army: str
    """The army that acts, if one does."""
    by_referee: bool
    now: datetime
    turn: int
    counts_in: int
    """B4: between the bell and publication, this is the next turn, if there is one."""
    after_bell: bool
    speaks_for: Collection[str] = ()
    """Every army that the player could act for when the change was made."""

    @property
    def rules(self) -> Ruleset:
        return Ruleset(self.board, self.options)

    @classmethod
    def of(cls, state: State, board: Board, change: Change) -> "ChangeContext":
        # Only a referee's seat can be removed once the war has started.
        seat, sender = state.seats.get(change.seat), state.seats.get(change.sender)
        speaks_for = change.speaks_for
        if speaks_for is None:
            speaks_for = state.played_by_holder(seat) if seat else []
        return cls(
            board=board,
            options=state.settings.options,
            seats=state.seats,
            armies=state.armies,
            faction=(seat and seat.faction) or "",
            army=change.army or "",
            by_referee=sender is None or sender.role == "referee",
            now=change.at,
            turn=state.turn.number,
            counts_in=change.counts_in,
            after_bell=change.after_bell,
            speaks_for=speaks_for,
        )

    def dated(self, turn: int | None) -> int:
        if turn is not None and turn > self.counts_in:
            raise Refusal("future_turn", f"Turn {turn} has not come yet.")
        return self.counts_in if turn is None else turn


def _speaks_for(state: State, actor: Actor) -> list[str]:
    if actor.speaks_for is not None:
        return actor.speaks_for
    seats = *state.held_with(actor.seat), *state.seats_left_to([actor.seat.person])
    return [piece for seat in seats for piece in state.played_by(seat)]


class WarChange(Action):
    """An action that is a pure function of the war, and can therefore be undone."""

    def is_backdated(self, turn: int) -> bool:
        """Whether it says that it happened before the bell of `turn`, whenever it was entered."""
        return False

    def answers_a_report(self, state: State, actor: Actor) -> bool:
        """Whether it only confirms or disputes one."""
        return False

    def change(self, war: War, context: ChangeContext) -> Outcome:
        raise NotImplementedError

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("open", "closed")
        state = working.state
        after_bell = state.phase == "closed"
        own = sum(change.sender == actor.sender.id for change in state.turn.changes)
        if own >= MAX_CHANGES and not actor.by_referee:
            raise Refusal(
                "too_many_changes", "That is too many changes in one turn. Ask a referee."
            )
        if not (actor.by_referee or self.answers_a_report(state, actor)):
            working.require_play_to_go_on()
        change = Change(
            entry=working.entry.number,
            sender=actor.sender.id,
            seat=actor.seat.id,
            army=actor.army or None,
            speaks_for=_speaks_for(state, actor),
            at=working.now,
            counts_in=min(state.turn.number + after_bell, state.settings.turns),
            after_bell=after_bell,
            backdated=state.only_answers_count or self.is_backdated(state.turn.number),
            body={key: value for key, value in self.body().items() if key != "seen"},
        )
        state.war, change = self.applied(state.war, change, state, working.map.board)
        if change.freed:
            results = (each for each in change.events if each.kind in (*DEFEATS, Kind.DRAWN))
            armies = {army for each in results for army in (*each.armies, each.other)}
            seats = {state.piece(army).commander for army in armies if army}
            change.holders = {s: holder for s, holder in state.holders().items() if s in seats}
        state.turn.changes.append(change)
        working.note_events(change.events)

    def applied(self, war: War, change: Change, state: State, board: Board) -> tuple[War, Change]:
        """The war after this change, and the change with what it did."""
        context = ChangeContext.of(state, board, change)
        speakers = (context.army, *context.speaks_for) if context.army else ()
        outcome, turn = self.change(war, context), context.counts_in
        after, events = settling.after_a_change(war, outcome, speakers, turn, context.rules)
        freed = sorted(war.engaged() - after.engaged())
        return after, change.model_copy(update={"events": events, "freed": freed, "old_text": None})
