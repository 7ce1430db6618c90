"""The rulings that are in play in one event, in its own words and figures."""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from campaigns.rules.options import Options
from refereedesk.rulings.passages import Table, Wording, source
from refereedesk.rulings.terms import Terms

Mark = Literal["book", "read", "house"]

MARKS: dict[Mark, str] = {
    "book": "the rulebook says so",
    "read": "inferred from the rulebook",
    "house": "the rulebook is silent, or the event departs from it",
}


@dataclass(frozen=True)
class Clause:
    mark: Mark
    text: str


LAPSED = Clause("house", "No longer in play, but the journal cites it.")


@dataclass(frozen=True)
class Ruling:
    id: str
    title: str
    clauses: list[Clause]
    changed: bool
    """The rulebook's event has it otherwise, or not at all."""


@dataclass(frozen=True)
class Chapter:
    id: str
    title: str
    lead: str
    steps: list[str]
    rulings: list[Ruling]


@dataclass(frozen=True)
class Book:
    terms: Terms
    overview: str
    chapters: list[Chapter]

    @property
    def rulings(self) -> dict[str, Ruling]:
        return {ruling.id: ruling for chapter in self.chapters for ruling in chapter.rulings}

    @property
    def changed(self) -> list[Ruling]:
        return [ruling for ruling in self.rulings.values() if ruling.changed]


def book(terms: Terms) -> Book:
    plain = replace(
        terms,
        options=Options(),
        garrisons=False,
        province_values=False,
        province_notes=False,
        used=frozenset(),
    )
    wording, usual = Wording(terms), Wording(plain)
    chapters = [
        Chapter(
            id=chapter["id"],
            title=wording.text(chapter["title"]),
            lead=wording.text(chapter.get("lead", "")),
            steps=wording.texts(chapter.get("steps", [])),
            rulings=[
                Ruling(each["id"], wording.text(each["title"]), said, said != _clauses(each, usual))
                for each in chapter.get("rulings", [])
                if (said := _clauses(each, wording, each["id"] in terms.used))
            ],
        )
        for chapter in source("rulings")["chapters"]
        if wording.applies(chapter)
    ]
    overview = wording.text(source("rulings")["overview"])
    return Book(terms, overview, [each for each in chapters if each.steps or each.rulings])


def _clauses(ruling: Table, wording: Wording, used: bool = False) -> list[Clause]:
    """Empty for a ruling that is left out. Neighbours with one mark become one clause."""
    in_play = wording.applies(ruling) or (used and ruling.get("any_event"))
    if not in_play and not used:
        return []
    said = [
        Clause(each["mark"], text) for each in ruling["clauses"] if (text := wording.text(each))
    ]
    if said and not in_play:
        said.insert(0, LAPSED)
    return [
        Clause(mark, " ".join(clause.text for clause in run))
        for mark, run in groupby(said, lambda clause: clause.mark)
    ]
