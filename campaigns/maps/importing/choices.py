"""What an organiser says of a foreign map, what they are asked, and what comes of it."""

import re
from dataclasses import dataclass, field
from pathlib import PurePath

from campaigns.maps.clicks import Clicks
from campaigns.maps.schema import MapFile
from campaigns.rules.errors import BadInput


@dataclass(frozen=True)
class Choices:
    title: str = ""
    """The file's name, for a map that has none of its own."""
    name_by: str | None = None
    group_by: str | None = None
    only: str | None = None
    """PROPERTY=VALUE."""
    picture: bytes | None = None
    ask: bool = False
    """Whether to ask, where a guess would do."""


@dataclass(frozen=True)
class Property:
    name: str
    count: int
    """Of its different values."""
    examples: list[str]


@dataclass(frozen=True)
class Question:
    text: str
    names: list[Property] = field(default_factory=list)
    """The likeliest first."""
    groups: list[Property] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)
    """Values for `only`."""
    picture: bool = False


class Undecided(BadInput):
    def __init__(self, question: Question) -> None:
        super().__init__("undecided", question.text)
        self.question = question


@dataclass(frozen=True)
class Imported:
    map: MapFile
    """It may have no homelands yet."""
    notes: list[str]
    clicks: Clicks | None = None
    """If it was traced."""


def bad_file(message: str) -> BadInput:
    return BadInput("bad_map", message)


def title_of(file_name: str) -> str:
    return re.sub("[-_]+", " ", PurePath(file_name).stem).strip().title()
