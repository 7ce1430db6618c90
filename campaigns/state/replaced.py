"""What a referee's edits outside the war have replaced, so that it can be put back."""

from campaigns.documents import Stored
from campaigns.state.awards import Award
from campaigns.state.draft import Draft
from campaigns.state.people import Absence, Person, Seat


class ProvinceTerms(Stored):
    note: str
    bonus: int


class Ties(Stored):
    """All that names people by number, besides their seats."""

    merged: dict[int, int]
    plays_as: dict[int, int]
    absences: dict[int, Absence]
    own_awards: list[Award]
    garrison_players: dict[str, str | None]
    draft: Draft | None = None


class Merge(Stored):
    """How things stood before it."""

    kept: int
    former: int
    people: dict[int, Person]
    seats: list[Seat]
    ties: Ties
    after: str = ""
    """A digest of how it left them. It can be undone only while that is so."""


class Replaced(Stored):
    house_rules: str = ""
    house_rules_saved: int = 0
    """How often, so that a referee who is writing can be told of another's save."""
    provinces: dict[str, ProvinceTerms] = {}
    merge: Merge | None = None
    """The latest."""
