"""Reads the rulings, and words them for one event."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from django.contrib.humanize.templatetags.humanize import ordinal

from campaigns.rules.options import Options
from campaigns.rules.returns import SECONDS_TO_ANSWER
from campaigns.rules.scoring import RIVAL_CAPITOL_POINTS
from campaigns.rules.words import counted, duration

Mark = Literal["book", "read", "house"]

MARKS: dict[Mark, str] = {
    "book": "the rulebook says so",
    "read": "inferred from the rulebook",
    "house": "the rulebook is silent, or the event departs from it",
}
EXAMPLE_FALL = 3


@dataclass(frozen=True)
class Terms:
    """What an event may choose."""

    turns: int = 11
    turn_seconds: int = 900
    options: Options = field(default_factory=Options)
    table_game: str | None = None
    """Its title, if fights are not settled with the card game."""

    def changed(self) -> set[str]:
        defaults = vars(Options())
        return {name for name, value in vars(self.options).items() if value != defaults[name]}


@dataclass(frozen=True)
class Clause:
    mark: Mark
    text: str


@dataclass(frozen=True)
class Ruling:
    id: str
    title: str
    clauses: list[Clause]
    option: str | None
    """The option that changes it, if there is one."""
    changed: bool


@dataclass(frozen=True)
class Chapter:
    id: str
    title: str
    lead: str
    steps: list[str]
    rulings: list[Ruling]


@dataclass(frozen=True)
class Book:
    overview: str
    chapters: list[Chapter]

    @property
    def rulings(self) -> dict[str, Ruling]:
        return {ruling.id: ruling for chapter in self.chapters for ruling in chapter.rulings}

    @property
    def changed(self) -> list[Ruling]:
        return [ruling for ruling in self.rulings.values() if ruling.changed]


def book(terms: Terms) -> Book:
    words, changed = _words(terms), terms.changed()
    chapters = [
        Chapter(
            id=chapter["id"],
            title=chapter["title"],
            lead=chapter.get("lead", ""),
            steps=chapter.get("steps", []),
            rulings=[_ruling(each, words, changed) for each in chapter.get("rulings", [])],
        )
        for chapter in _source()["chapters"]
    ]
    return Book(_source()["overview"].format_map(words), chapters)


@cache
def _source() -> dict[str, Any]:
    return tomllib.loads(files("refereedesk.rulings").joinpath("rulings.toml").read_text("utf-8"))


def _ruling(source: dict[str, Any], words: Mapping[str, object], changed: set[str]) -> Ruling:
    option = next((each["when"] for each in source["clauses"] if "when" in each), None)
    ruled_out = "unless" if option in changed else "when"
    clauses = [
        Clause(each["mark"], each["text"].format_map(words))
        for each in source["clauses"]
        if ruled_out not in each
    ]
    return Ruling(source["id"], source["title"], clauses, option, option in changed)


def _words(terms: Terms) -> dict[str, object]:
    # With no delay at all, an army still has to wait for a bell.
    back = max(EXAMPLE_FALL, terms.options.return_turn(EXAMPLE_FALL))
    return {
        "turns": counted(terms.turns, "turn"),
        "turn_length": duration(terms.turn_seconds),
        "contest": f"in duels of {terms.table_game}" if terms.table_game else "at a card table",
        "return_turn": back,
        "return_bell": _ordinal(back - EXAMPLE_FALL + 1),
        "refusals": _refusals(terms.options.refusal_limit),
        "answer_time": duration(SECONDS_TO_ANSWER),
        "capitol_points": RIVAL_CAPITOL_POINTS,
    }


def _ordinal(number: int) -> str:
    return ("first", "second", "third")[number - 1] if number <= 3 else str(ordinal(number))


def _refusals(limit: int | None) -> str:
    if not limit:
        return "cannot be refused at all, whatever R3 says"
    times = "once" if limit == 1 else f"{limit} times in a row"
    return f"that has been refused {times} cannot be refused again"
