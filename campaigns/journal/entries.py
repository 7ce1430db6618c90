"""A journal entry as it is stored: facts, and no sentences of ours."""

from enum import StrEnum, auto
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, Field

from campaigns.documents import Stored
from campaigns.rules.events import Event
from campaigns.rules.orders import Order
from campaigns.state.people import SeatLabel

Count = Annotated[int, Field(ge=0, lt=2**31)]

Scope = Literal["lasting", "in_turn", "change", "outcome", "turn_end"]
"""What takes a line back.

- `lasting`: nothing.
- `in_turn`: a rewind to an earlier turn.
- `change`: that, or an undo of its entry.
- `outcome`: either of those. It is also replaced when its change turns out differently.
- `turn_end`: a rewind to its own turn or an earlier one.
"""


class NoteKind(StrEnum):
    # Each is stored as its name in lower case, so none may be renamed.

    # What the rules did, and a line that format 1 stored as its text.
    EVENT = auto()
    OLD_TEXT = auto()

    # The clock.
    STARTED = auto()
    PAUSED = auto()
    PAUSED_AND_HIDDEN = auto()
    RESUMED = auto()
    EXTENDED = auto()
    SHORTENED = auto()
    CLOCK_SET = auto()
    OUTAGE = auto()
    POSTPONED = auto()
    CLOCK_STEPPED = auto()
    RUNG_BY_HAND = auto()
    BELL = auto()
    DEADLINE_SET = auto()
    READY = auto()
    NOT_READY = auto()
    ALL_READY = auto()
    REMINDED = auto()

    # Orders, and what a closed turn waits for.
    ORDERED = auto()
    ORDERED_TOO_LATE = auto()
    CARD_SPOILED = auto()
    ORDER_REMOVED = auto()
    HELD = auto()
    NOT_HELD = auto()
    CARDS_IN = auto()
    ROLLED = auto()
    RETURN_ALLOWED = auto()
    RETURN_REFUSED = auto()
    RETURN_UNANSWERED = auto()
    STANCE = auto()
    APPROVED = auto()
    PUBLISHED = auto()
    RESULTS_AWAITED = auto()
    BELL_WAITS = auto()
    SCORE_CHOSEN = auto()
    FAULT = auto()
    RELEASED = auto()

    # Corrections.
    REASON = auto()
    UNDONE = auto()
    REWOUND = auto()
    REOPENED = auto()
    NOT_ENTERED_AGAIN = auto()
    OFFER_DROPPED = auto()
    UNSTARTED = auto()
    RESTORED = auto()
    STANDBY_FOLLOWS = auto()
    STANDBY_FORGOTTEN = auto()
    STOOD_DOWN = auto()

    # Running the campaign.
    CONFIGURED = auto()
    ANNOUNCED = auto()
    ANNOUNCEMENT_ENDED = auto()
    JUDGE_CALLED = auto()
    JUDGE_TOLD = auto()
    JUDGE_ANSWERED = auto()
    LOOKED = auto()
    LOOK_ENDED = auto()
    PLAYS_AS = auto()

    # People and seats.
    DEPLOYED = auto()
    NAMED = auto()
    PLAYS = auto()
    ALL_PLAY = auto()
    IS_LATE = auto()
    HAS_ARRIVED = auto()
    REISSUED = auto()
    SUBSTITUTED = auto()
    SWAPPED = auto()
    SHARED = auto()
    UNSHARED = auto()
    COUP_BACKED = auto()
    COUP = auto()
    ROSTER_IMPORTED = auto()
    SEATED = auto()
    SEAT_ADDED = auto()
    SEAT_REMOVED = auto()
    FACTION_ADDED = auto()
    FACTION_DROPPED = auto()
    SEATS_JOINED = auto()
    MERGED = auto()
    MERGE_UNDONE = auto()

    # Absence, and the times of games.
    LEFT_TO_A_MATE = auto()
    LEFT_TO_A_BOT = auto()
    BACK = auto()
    DISCORD_ID_SET = auto()
    ZONE_SET = auto()
    GAME_TIME_OFFERED = auto()
    GAME_TIME_SET = auto()
    GAME_TIME_TAKEN_BACK = auto()
    GAME_TIME_CLEARED = auto()

    # Channels and spectators.
    CHANNEL_ADDED = auto()
    CHANNEL_REMOVED = auto()
    CHANNEL_ON = auto()
    CHANNEL_OFF = auto()
    CHANNEL_GONE = auto()
    CHANNEL_SKIPPED = auto()
    CHANNEL_TESTED = auto()
    SPECTATORS_LET_IN = auto()
    SPECTATORS_SHUT_OUT = auto()

    # Garrisons.
    GARRISON_SET = auto()
    GARRISON_REMOVED = auto()
    GARRISONS_PLACED = auto()
    GARRISON_PLAYED_BY = auto()
    GARRISON_PLAYED_BY_REFEREES = auto()

    # Teaching, and the prizes.
    SLIDE = auto()
    SLIDES_ENDED = auto()
    PRACTICE_BEGUN = auto()
    PRACTICE_ENDED = auto()
    FINISH_SET = auto()
    FINISH_CLEARED = auto()
    AWARDED = auto()
    AWARD_TAKEN_FROM = auto()
    AWARD_TAKEN_BACK = auto()
    CEREMONY_STEPPED = auto()
    REVEALED = auto()

    # The lobby.
    LOBBY_OPENED = auto()
    LOBBY_CLOSED = auto()
    LOBBY_RECODED = auto()
    JOINED = auto()
    CAME_BACK = auto()
    DETAILS_SET = auto()
    GUESTS_ADDED = auto()
    PRESENT = auto()
    AWAY = auto()
    DRAFT_BEGUN = auto()
    PICKED = auto()
    PICKED_BY_THE_DESK = auto()
    PICK_TAKEN_BACK = auto()
    DRAFT_CANCELLED = auto()
    TEAMS_MADE = auto()
    MAP_CHANGED = auto()
    HERALDRY_SET = auto()
    PROVINCE_SET = auto()
    HOUSE_RULES_SET = auto()

    # Plans, dispatches and Returns in advance.
    PLANNED = auto()
    DISPATCH_WRITTEN = auto()
    DISPATCH_TAKEN = auto()
    RETURN_LEFT = auto()
    RETURN_NOT_LEFT = auto()
    RETURN_HANDED_IN = auto()

    # Table games. A game words its own moves, and the journal only quotes them.
    GAME_CHOSEN = auto()
    TABLE_GAME_CHOSEN = auto()
    STAKE_BONUS_ON = auto()
    STAKE_BONUS_OFF = auto()
    DUEL_BEGUN = auto()
    DUEL_SHARED = auto()
    DUEL_UNSHARED = auto()
    DUEL_LINE = auto()
    DUEL_DRAWN = auto()
    DUEL_REOPENED = auto()
    DUEL_GOES_ON = auto()


class Note(Stored):
    """One line of an entry. Its kind's sentence says which of the other fields it has."""

    kind: NoteKind
    armies: tuple[str, ...] = ()
    """Those that it is about. A sentence may name the first two."""
    other_army: str | None = None
    seat: SeatLabel | None = None
    other_seat: SeatLabel | None = None
    faction: str | None = None
    number: int | None = None
    total: int | None = None
    choice: str | None = None
    """A value of one of the action's fields, such as "paper"."""
    text: str | None = None
    """What a person typed, a table game said, or an earlier release said of its `settings`."""
    order: Order | None = None
    rolls: tuple[int, ...] = ()
    settings: dict[str, bool | int | str | None] | None = None
    at: AwareDatetime | None = None
    game: str | None = None
    duel: int | None = None
    move: int | None = None
    """The serial number of the duel's move that it tells of."""
    takes_back: tuple[int, ...] = ()
    """The serial numbers of the duel's moves that it takes back."""
    event: Event | None = None
    ruling: str | None = None
    """Of an old line. Any other has its sentence's."""
    scope: Scope | None = None
    """Likewise."""


class JournalEntry(Stored):
    """An action, or something that the clock did. It never changes once it is stored."""

    format: Literal[3] = 3
    number: Count
    timeline: Count
    turn: Count
    at: AwareDatetime
    kind: str = Field(max_length=40)
    sender: str = Field("", max_length=100)
    action_id: str = Field("", max_length=64)
    body: dict[str, Any] = {}
    reply: dict[str, Any] = {}
    lines: list[Note] = []
    strikes: list[Count] = []
    """The entries that this one undoes."""
    revisions: dict[Count, list[Event]] = {}
    """The entries that turn out differently because of this one, with what they do now."""
