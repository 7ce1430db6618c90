"""What happened, and the ruling that made it so."""

from dataclasses import dataclass
from enum import StrEnum, auto

from campaigns.rules.pacts import PactOutline
from campaigns.rules.war import Details, War


class Kind(StrEnum):
    # Each is stored as its name in lower case, so none may be renamed.

    PLACED = auto()
    DEALT = auto()
    NO_ORDER = auto()
    LATE = auto()
    UNREADABLE = auto()
    STOOD = auto()
    ENGAGED = auto()
    STILL_DESTROYED = auto()
    STILL_ARRIVING = auto()
    NOT_DESTROYED = auto()
    CAPTURED = auto()
    ALREADY_HELD = auto()
    CAPTURE_BLOCKED = auto()
    MOVED = auto()
    NO_BORDER = auto()
    SWAP_WON = auto()
    SWAP_LOST = auto()
    TOO_EARLY = auto()
    RETURNED = auto()
    ARRIVED = auto()
    REFUSED = auto()
    FACE_OFF = auto()
    ENTERED = auto()
    CLAIMED = auto()
    VOTED_TRUCE = auto()
    VOTED_FIGHT = auto()
    FIGHT = auto()
    TRUCE = auto()
    REPORTED = auto()
    ELIMINATED = auto()
    FELL = auto()
    STORMED = auto()
    BATTLE_OVER = auto()
    CARDS_PLAYED = auto()
    CARDS_WON = auto()
    CARDS_REMOVED = auto()
    CARDS_GIVEN = auto()
    CARDS_RECEIVED = auto()
    ENLISTED = auto()
    WITHDRAWN = auto()
    SET_POSITION = auto()
    SET_DESTROYED = auto()
    SET_CARDS = auto()
    SET_CARRIED = auto()
    SET_CONTROL = auto()
    SET_STAKE = auto()
    REPORT_WITHDRAWN = auto()
    FACTION_JOINED = auto()
    MET_IN_FIGHT = auto()
    BEATEN = auto()
    LOST = auto()
    RETREATED = auto()
    NO_REFUGE = auto()
    STOOD_AFTER_RETREAT = auto()
    DRAWN = auto()
    REPORTED_LOSS = auto()
    REPORTED_DRAW = auto()
    TAKEN = auto()
    UNPLAYED = auto()
    REPORT_STANDS = auto()
    CARRIES_ON = auto()
    GARRISON_PLACED = auto()
    GARRISON_BLOCKS = auto()
    MET_GARRISON = auto()
    GARRISON_BEATEN = auto()
    GARRISON_FELL = auto()
    CARDS_LOST = auto()
    SET_GARRISON_GONE = auto()
    EARNED_BY_WIN = auto()
    EARNED_BY_OVERLORD = auto()
    EARNED_BY_DRAW = auto()
    EARNED_BY_LAND = auto()
    LEFT_THE_WAR = auto()
    AWARDED = auto()
    REPORT_DISPUTED = auto()
    REPORT_OVERRULED = auto()
    LEFT_OPEN = auto()
    FACTION_RETIRED = auto()
    PACT_OFFERED = auto()
    PACT_TERMS = auto()
    OFFER_WITHDRAWN = auto()
    OFFER_DECLINED = auto()
    OFFER_LAPSED = auto()
    PACT_MADE = auto()
    BREAKING_SEALED = auto()
    BREAKING_TAKEN_BACK = auto()
    END_PROPOSED = auto()
    END_TAKEN_BACK = auto()
    END_AGREED = auto()
    PACT_LAPSED = auto()
    PACT_BROKEN = auto()
    PACT_TRAMPLED = auto()
    ALLY_HOLDS = auto()
    SIZED = auto()
    FORTIFIED = auto()
    ALREADY_FORTIFIED = auto()
    FORT_NOT_HELD = auto()
    FORT_BLOCKED = auto()
    SET_FORT = auto()
    SET_NO_FORT = auto()
    OCCUPIED = auto()
    RAISED = auto()
    SCORE_REACHED = auto()
    PAIRED = auto()
    SITS_OUT = auto()
    OPEN_GAME_DECLINED = auto()
    OPEN_GAME_LAPSED = auto()
    OPEN_GAME_OFF = auto()
    OPEN_WIN_REPORTED = auto()
    OPEN_DRAW_REPORTED = auto()
    OPEN_REPORT_WITHDRAWN = auto()
    OPEN_REPORT_DISPUTED = auto()
    OPEN_REPORT_OVERRULED = auto()
    OPEN_REPORT_STANDS = auto()
    OPEN_GAME_CARRIES_ON = auto()
    OPEN_GAME_LEFT = auto()
    OPEN_GAME_WON = auto()
    OPEN_GAME_DRAWN = auto()
    EARNED_BY_OPEN_GAME = auto()


FALLS = (Kind.ELIMINATED, Kind.FELL, Kind.STORMED)
DEFEATS = (*FALLS, Kind.BEATEN, Kind.LOST, Kind.GARRISON_BEATEN, Kind.GARRISON_FELL)
"""Those, and the defeats that destroy no army."""
WINS = (Kind.ELIMINATED, Kind.BEATEN, Kind.GARRISON_BEATEN)
"""The defeats whose `other` is the victor, and not only the heir to a stake."""
TAKINGS = (Kind.CAPTURED, Kind.CLAIMED, Kind.OCCUPIED, Kind.TAKEN)
OPEN_RESULTS = (Kind.OPEN_GAME_WON, Kind.OPEN_GAME_DRAWN)
BETRAYALS = (Kind.PACT_BROKEN, Kind.PACT_TRAMPLED)
TALKS = (
    *(Kind.PACT_OFFERED, Kind.PACT_TERMS, Kind.OFFER_WITHDRAWN, Kind.OFFER_DECLINED),
    *(Kind.PACT_MADE, Kind.END_PROPOSED, Kind.END_TAKEN_BACK, Kind.END_AGREED),
)
"""What passes between two factions about a pact."""
DIPLOMACY = (*TALKS, Kind.BREAKING_SEALED, Kind.BREAKING_TAKEN_BACK)


@dataclass(frozen=True)
class Event:
    kind: Kind
    army: str | None = None
    province: str | None = None
    to: str | None = None
    other: str | None = None
    """Another army that had a part in it."""
    faction: str | None = None
    number: int | None = None
    """A turn, a table, points, a size or a count of cards, as the kind has it."""
    rolls: tuple[int, ...] = ()
    others: tuple[str, ...] | None = None
    """The rest of the armies at the table, when it is about them all."""
    text: str | None = None
    """What a referee typed, or the terms of a pact."""
    details: Details | None = None
    other_faction: str | None = None
    pact: PactOutline | None = None

    @property
    def armies(self) -> tuple[str, ...]:
        """Those that it is about."""
        rival = self.other if self.kind in (*WINS, Kind.CARDS_WON) else None
        return tuple(army for army in (self.army, rival, *(self.others or ())) if army)


Outcome = tuple[War, list[Event]]
