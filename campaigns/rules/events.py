"""What happened, and the ruling that made it so."""

from dataclasses import dataclass
from enum import StrEnum

from campaigns.rules.war import War


class Kind(StrEnum):
    PLACED = "placed"
    DEALT = "dealt"
    NO_ORDER = "no_order"
    LATE = "late"
    UNREADABLE = "unreadable"
    STOOD = "stood"
    ENGAGED = "engaged"
    STILL_DESTROYED = "still_destroyed"
    NOT_DESTROYED = "not_destroyed"
    CAPTURED = "captured"
    ALREADY_HELD = "already_held"
    CAPTURE_BLOCKED = "capture_blocked"
    MOVED = "moved"
    NO_BORDER = "no_border"
    SWAP_WON = "swap_won"
    SWAP_LOST = "swap_lost"
    TOO_EARLY = "too_early"
    RETURNED = "returned"
    REFUSED = "refused"
    FACE_OFF = "face_off"
    ENTERED = "entered"
    CLAIMED = "claimed"
    VOTED_TRUCE = "voted_truce"
    VOTED_FIGHT = "voted_fight"
    FIGHT = "fight"
    TRUCE = "truce"
    REPORTED = "reported"
    ELIMINATED = "eliminated"
    FELL = "fell"
    STORMED = "stormed"
    BATTLE_OVER = "battle_over"
    CARDS_PLAYED = "cards_played"
    CARDS_WON = "cards_won"
    CARDS_REMOVED = "cards_removed"
    CARDS_GIVEN = "cards_given"
    CARDS_RECEIVED = "cards_received"
    ENLISTED = "enlisted"
    WITHDRAWN = "withdrawn"
    SET_POSITION = "set_position"
    SET_DESTROYED = "set_destroyed"
    SET_CARDS = "set_cards"
    SET_CARRIED = "set_carried"
    SET_CONTROL = "set_control"
    SET_STAKE = "set_stake"
    REPORT_WITHDRAWN = "report_withdrawn"
    FACTION_JOINED = "faction_joined"


FALLS = (Kind.ELIMINATED, Kind.FELL, Kind.STORMED)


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
    """A turn, a table or a count of cards, as the kind has it."""
    rolls: tuple[int, ...] = ()


Outcome = tuple[War, list[Event]]
