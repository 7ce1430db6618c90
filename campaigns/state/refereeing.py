"""What referees have looked at, which seats they play, and what they have just pressed."""

from datetime import datetime

from campaigns.documents import Stored


class Press(Stored):
    """An action that came from a page of the desk."""

    desk: str
    """The random name of the browser's tab, since two referees may share one code."""
    seat: str
    at: datetime
    what: str
    """A digest of the action."""


class Refereeing(Stored):
    looking: list[str] = []
    """The referees' seats whose pages show everything until the next bell (V4)."""
    looked_in: list[int] = []
    """The turns in which one has looked. It is 0 before the start."""
    plays_as: dict[int, int] = {}
    """By a referee's number as a person, their number as a player."""
    presses: list[Press] = []
    """Those of the last few seconds."""
