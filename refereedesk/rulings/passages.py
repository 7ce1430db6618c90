"""Reads the TOML texts, and words their passages for one event.

A passage is a text, a table with a `text` and perhaps a `when`, or a list of those. A `when` is a
condition, as campaigns/rules/conditions.py reads it.
"""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, TypeAlias

from campaigns.rules.conditions import holds
from refereedesk.rulings.terms import Terms, facts, figures

Table: TypeAlias = Mapping[str, Any]
Passage: TypeAlias = str | Table | list["Passage"]


@cache
def source(name: str) -> dict[str, Any]:
    return tomllib.loads(files("refereedesk.rulings").joinpath(f"{name}.toml").read_text("utf-8"))


class Wording:
    """One event's reading of the texts. `more` are further words to fill in."""

    def __init__(self, terms: Terms, **more: str) -> None:
        self._words = terms.words.spoken()
        self._facts = facts(terms)
        self._figures = figures(terms) | more

    def applies(self, table: Table) -> bool:
        return holds(table.get("when", ""), self._facts)

    def text(self, passage: Passage) -> str:
        if isinstance(passage, str):
            return self._words.template(passage).format_map(self._figures)
        if isinstance(passage, list):
            return " ".join(self.texts(passage))
        return self.text(passage["text"]) if self.applies(passage) else ""

    def texts(self, passages: Iterable[Passage]) -> list[str]:
        """Those that have anything to say in this event."""
        return list(filter(None, map(self.text, passages)))


@lru_cache(maxsize=64)
def sayings(terms: Terms) -> dict[str, Any]:
    """All that pages say differently from one event to the next. Templates have it as `says`."""
    wording, pages, teaching = Wording(terms), source("pages"), source("teaching")
    texts = {name: wording.text(each) for name, each in (pages | teaching["texts"]).items()}
    lists = {name: wording.texts(each) for name, each in teaching["lists"].items()}
    cards = {
        name: [
            {key: wording.text(card.get(key, "")) for key in ("over", "title", "text", "under")}
            for card in filter(wording.applies, each)
        ]
        for name, each in teaching["cards"].items()
    }
    return texts | lists | cards
