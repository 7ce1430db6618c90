"""A turn as it runs, as it is published, and as it is kept after a rewind."""

from datetime import datetime
from typing import Any, Literal

from campaigns.documents import Stored
from campaigns.rules.events import DIPLOMACY, OPEN_RESULTS, Event, Kind
from campaigns.rules.narration import Names
from campaigns.rules.orders import Order, Spoiled
from campaigns.rules.pacts import Pact
from campaigns.rules.returns import Question
from campaigns.rules.score_lines import Earned
from campaigns.rules.scoring import Score
from campaigns.rules.war import War
from campaigns.state.awards import Holder
from campaigns.state.dispatches import Dispatch

Wait = Literal["orders", "cards", "results", "dice", "returns", "review", "fault"]


class HandIn(Stored):
    """An order as it arrived, or a card that could not be taken as one."""

    id: str
    at: datetime
    source: Literal["phone", "card"]
    order: Order | None = None
    spoiled: Spoiled | None = None
    replaces: str | None = None


class OldText(Stored):
    """What format 1 stored of a change in place of its events."""

    summary: str
    discreet: str


class Change(Stored):
    """An action that changed the war in this turn, with what it takes to apply it again."""

    entry: int
    sender: str
    seat: str
    army: str | None = None
    """The army that the seat acted for."""
    speaks_for: list[str] | None = None
    """All that its player could act for then. Null in changes from before this was stored."""
    at: datetime
    counts_in: int
    after_bell: bool
    backdated: bool = False
    """It counts as before this turn's bell: a referee said so, or it came in the last wait."""
    body: dict[str, Any]
    events: list[Event] = []
    freed: list[str] = []
    """The armies that it took from a table."""
    holders: dict[str, Holder] = {}
    """Who held those armies' seats, and the victors'."""
    old_text: OldText | None = None

    @property
    def outlasts_rewind(self) -> bool:
        """Who has joined or left the war stays so."""
        return self.body["type"] in ("enlist", "withdraw", "add_faction")

    @property
    def is_diplomacy(self) -> bool:
        return any(event.kind in DIPLOMACY for event in self.events)

    @property
    def ends_a_game(self) -> bool:
        return bool(self.freed) or any(event.kind in OPEN_RESULTS for event in self.events)

    @property
    def came_late(self) -> bool:
        return self.after_bell and not self.backdated

    def summary(self, names: Names) -> str:
        if self.old_text:
            return self.old_text.summary
        return " ".join(names.tell(event).text for event in self.events)

    def discreet(self, names: Names) -> str:
        """The summary without places and votes, for a referee who stands among Warlords."""
        if self.old_text:
            return self.old_text.discreet
        return " ".join(filter(None, map(names.hint, self.events)))


class Turn(Stored):
    number: int = 0
    opened_at: datetime | None = None
    start: War = War()
    changes: list[Change] = []
    hand_ins: dict[str, list[HandIn]] = {}
    """By army, oldest first."""
    rolls: dict[str, list[int]] = {}
    hold: bool = False
    offered: list[Change] = []
    """What a rewind took back from this turn or an earlier one, and has not been entered again."""
    left_at: datetime | None = None
    """If a rewind took it back: its first bell, or else that rewind."""
    resumed_at: datetime | None = None
    reports_timed_to: datetime | None = None
    """D8: when a report last reached the end of its time."""
    disputes_until: datetime | None = None
    """After the last bell, if the server was away when a report's time ran out."""
    coups: list[str] = []
    """The armies whose Warlords became Overlords as it opened."""
    plans: dict[str, Order] = {}
    """What each army's Overlord would have it do."""
    dispatches: list[Dispatch] = []
    holders: dict[str, Holder] = {}
    """Who held each player's seat when it was published."""
    watched: dict[str, list[str]] = {}
    """Under fog, the provinces in which each faction saw armies at the bell."""
    fixed_bell: datetime | None = None
    """On a schedule, the hour that players were told, which a pause does not move."""
    ready: list[str] = []
    """The factions that need no more time."""
    reminded: bool = False

    closed_at: datetime | None = None
    seconds_left: float = 0
    """On the clock at the bell, if a referee rang it early."""
    orders_stored: bool = False
    """The bell has stopped waiting for orders that arrived before it."""
    cards_in: bool = False
    missing_rolls: list[str] = []
    questions: list[Question] = []
    answers: dict[str, dict[str, bool]] = {}
    approved: bool = False
    waiting: Wait | None = None

    def decisions(self, now: datetime | None = None) -> "Turn":
        """What the players decided in it, for when it comes again, and its changes to offer."""
        kept = ("hand_ins", "rolls", "answers", "plans", "dispatches")
        offered = [*(each for each in self.changes if not each.outlasts_rewind), *self.offered]
        fields = {name: getattr(self, name) for name in kept}
        return Turn(**fields, offered=offered, left_at=self.left_at or self.closed_at or now)

    def counted(self, army: str) -> HandIn | None:
        """O3: the last one handed in. A late one displaces nothing."""
        hand_ins = self.hand_ins.get(army, [])
        return next((h for h in reversed(hand_ins) if h.spoiled != "late"), None) or (
            hand_ins[-1] if hand_ins else None
        )


class KeptTurn(Stored):
    """Where the decisions of a published turn that a rewind took back can be read."""

    timeline: int


class Published(Stored):
    """A finished turn. It is a stored fact, and is never worked out again."""

    format: Literal[3] = 3
    turn: Turn
    events: list[Event]
    war: War
    scores: list[Score]
    at: datetime


class CutShort(Stored):
    """L7: a score has brought the end of the war forward."""

    after: int
    """The turn that showed it."""
    turns: int
    """What the war was to have, which a rewind brings back."""


class Practice(Stored):
    """A turn before the war that counts for nothing, and what it has put aside."""

    seconds: int
    goals: dict[str, str]
    """Where each army is asked to march."""
    placements: dict[str, str]
    kept: dict[int, KeptTurn | Turn]


class TurnStart(Stored):
    """How the map stood as a turn opened, to tell what the turn changed."""

    control: dict[str, str]
    on_the_map: list[str]
    earned: Earned = {}
    watched: dict[str, list[str]] = {}
    pacts: tuple[Pact, ...] = ()
    results: list[list[Event]] = []
    """Those of the games that were played in the turn, which are still news after its bell."""
    granted: dict[str, str | None] = {}
    """The control that a referee's corrections set during the turn, which nobody conquered."""

    @classmethod
    def of(cls, turn: Turn) -> "TurnStart":
        standing = [army.id for army in turn.start.armies.values() if army.province]
        standing += turn.start.guarded()
        control, earned = dict(turn.start.control), turn.start.earned
        results = [change.events for change in turn.changes if change.ends_a_game]
        events = (event for change in turn.changes for event in change.events)
        return cls(
            granted={e.province or "": e.faction for e in events if e.kind is Kind.SET_CONTROL},
            control=control,
            on_the_map=standing,
            earned=earned,
            watched=turn.watched,
            pacts=turn.start.pacts,
            results=results,
        )
