"""Everything about one campaign but its map and its history: the stored document.

Add fields with defaults, so that older documents still load. Any other change to these classes,
or to the `War` inside them, needs a new `FORMAT` and a migration.
"""

from collections.abc import Collection
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel

from campaigns.duels import Duel, Queue
from campaigns.rules.clock import Clock
from campaigns.rules.errors import BadInput, Forbidden, UnknownCode
from campaigns.rules.events import Event
from campaigns.rules.options import Options
from campaigns.rules.orders import Order, Spoiled
from campaigns.rules.returns import Question
from campaigns.rules.war import War

FORMAT = 1

Role = Literal["referee", "overlord", "messenger", "warlord", "war_room", "battle_room"]
Phase = Literal["deploying", "open", "closed", "finished"]
Plays = Literal["phone", "paper", "bot"]
Room = Literal["war", "battle"]
Stance = Literal["allow", "refuse"]
Wait = Literal["orders", "cards", "dice", "returns", "review", "fault"]

ROLE_NAMES: dict[Role, str] = {
    "referee": "Referee",
    "overlord": "Overlord",
    "messenger": "Messenger",
    "warlord": "Warlord",
    "war_room": "War Room screen",
    "battle_room": "Battle Room screen",
}


class Person(BaseModel):
    """Whoever wears a badge. The two wall screens count as people."""

    code: str
    name: str = ""
    warlord: str = ""
    """The warlord card that they registered."""


class Seat(BaseModel):
    """A place in the campaign. A Warlord's seat has the same id as its army."""

    id: str
    role: Role
    person: int
    faction: str | None = None
    plays: Plays = "phone"
    late: bool = False
    """Its army is left off the map at the start."""

    @property
    def army(self) -> str | None:
        return self.id if self.role == "warlord" else None


class Settings(BaseModel):
    turns: int
    turn_seconds: int
    review: bool = False
    real_dice: bool = False
    options: Options = Options()
    table_game: str | None = None
    """What settles a fight, if not the card game."""


class HandIn(BaseModel):
    """An order as it arrived, or a card that could not be taken as one."""

    id: str
    at: datetime
    source: Literal["phone", "card"]
    order: Order | None = None
    spoiled: Spoiled | None = None
    replaces: str | None = None


class Change(BaseModel):
    """An action that changed the war in this turn, with what it takes to replay it."""

    entry: int
    sender: str
    seat: str
    at: datetime
    counts_in: int
    after_bell: bool
    body: dict[str, Any]
    summary: str = ""
    discreet: str = ""
    """The summary without places and votes, for a referee who stands among Warlords."""
    freed: list[str] = []
    """The armies that it took from a table."""


class Turn(BaseModel):
    number: int = 0
    opened_at: datetime | None = None
    start: War = War()
    changes: list[Change] = []
    hand_ins: dict[str, list[HandIn]] = {}
    """By army, oldest first."""
    rolls: dict[str, list[int]] = {}
    hold: bool = False

    closed_at: datetime | None = None
    drained: bool = False
    cards_in: bool = False
    missing_rolls: list[str] = []
    questions: list[Question] = []
    answers: dict[str, dict[str, bool]] = {}
    approved: bool = False
    waiting: Wait | None = None

    def counted(self, army: str) -> HandIn | None:
        """O3: the last one handed in. A late one displaces nothing."""
        hand_ins = self.hand_ins.get(army, [])
        return next((h for h in reversed(hand_ins) if h.spoiled != "late"), None) or (
            hand_ins[-1] if hand_ins else None
        )


class Published(BaseModel):
    """A finished turn. It is a stored fact, and is never worked out again."""

    turn: Turn
    events: list[Event]
    war: War
    at: datetime


class Announcement(BaseModel):
    text: str
    at: datetime


class State(BaseModel):
    format: Literal[1] = 1
    id: str
    name: str
    seed: str
    settings: Settings
    factions: list[str]
    people: dict[int, Person] = {}
    seats: dict[str, Seat] = {}

    phase: Phase = "deploying"
    placements: dict[str, str] = {}
    timeline: int = 1
    clock: Clock = Clock()
    turn: Turn = Turn()
    war: War = War()
    last_events: list[Event] = []
    kept: dict[int, Turn] = {}
    """Orders, dice and answers of turns that a rewind took back, for when they come again."""
    queues: dict[int, Queue] = {}
    """By battle."""
    duels: list[Duel] = []
    duels_begun: int = 0

    stances: dict[str, dict[str, Stance]] = {}
    """Each Overlord's standing answer to each faction's Returns."""
    coup_votes: dict[str, str] = {}
    calls: dict[str, datetime] = {}
    announcements: dict[Room, Announcement] = {}
    corrected_at: datetime | None = None
    blanked: bool = False
    outage: bool = False
    """The clock is paused because the server was away."""
    released: bool = False
    entries: int = 0

    def seat(self, seat: str, role: Role | None = None) -> Seat:
        found = self.seats.get(seat)
        if found is None or role not in (None, found.role):
            whose = f"{ROLE_NAMES[role]}'s seat" if role else "seat"
            raise BadInput("unknown_seat", f"There is no {whose} '{seat}' in this campaign.")
        return found

    def person(self, seat: Seat) -> Person:
        return self.people[seat.person]

    def seats_of(self, codes: Collection[str]) -> list[Seat]:
        return [seat for seat in self.seats.values() if self.people[seat.person].code in codes]

    def seat_held(self, codes: Collection[str], seat: str | None = None) -> Seat:
        """The seat that these codes open: the one named, or else the first."""
        held = self.seats_of(codes)
        if not held:
            raise UnknownCode
        if found := next((each for each in held if seat in (None, each.id)), None):
            return found
        raise Forbidden("not_your_seat", "That is not your seat.")

    def warlords(self, faction: str | None = None) -> list[Seat]:
        return [
            seat
            for seat in self.seats.values()
            if seat.role == "warlord" and faction in (None, seat.faction)
        ]

    def require_faction(self, faction: str) -> None:
        if faction not in self.factions:
            raise BadInput("unknown_faction", f"There is no faction '{faction}' in this campaign.")

    def codes(self) -> set[str]:
        return {person.code for person in self.people.values()}

    def engaged_for_orders(self) -> frozenset[str]:
        """O5: who cannot order in this turn. Leaving a table after the bell is too late."""
        freed_late = (change.freed for change in self.turn.changes if change.after_bell)
        return self.war.engaged().union(*freed_late)
