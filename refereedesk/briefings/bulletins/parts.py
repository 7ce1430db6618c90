"""A bulletin is made of text, links, times and players, which each kind of channel marks up."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from campaigns.maps.drawing.marks import Marks

EventName = Literal[
    "war_started",
    "turn_published",
    "pairings",
    "result",
    "reminder",
    "request",
    "deadline_moved",
    "announcement",
    "correction",
    "rewind",
    "referee_looked",
    "pact",
    "result_awaited",
    "war_ended",
    "results_released",
    "draft",
    "judge_called",
    "dispute",
    "silent_players",
    "bell_waits",
    "test",
]
# Brackets belong to an address only in pairs, and punctuation only inside it.
_ADDRESS = re.compile(
    r"""(https?://(?:[^\s<>"“”`\\()\[\]]|\([\w%-]*\))+(?<![.,;:!?*'’]))""", re.IGNORECASE
)


@dataclass(frozen=True)
class Strong:
    text: str


@dataclass(frozen=True)
class Player:
    """Someone who has something to do."""

    name: str
    discord_id: str | None


@dataclass(frozen=True)
class Link:
    address: str


Piece = str | Strong | Player | Link | datetime


@dataclass(frozen=True)
class Line:
    pieces: Sequence[Piece]
    listed: bool = False


@dataclass(frozen=True)
class Bulletin:
    event: EventName
    turn: int
    lines: Sequence[Line]
    marks: Marks | None = None
    """For a picture of the map."""


def line(*pieces: Piece) -> Line:
    return Line(pieces)


def item(*pieces: Piece) -> Line:
    return Line(pieces, listed=True)


def with_links(text: str) -> list[Piece]:
    return [Link(each) if n % 2 else each for n, each in enumerate(_ADDRESS.split(text))]


def joined(groups: Iterable[Sequence[Piece]], separator: str) -> list[Piece]:
    return [piece for group in groups for piece in (separator, *group)][1:]
