"""Reads the TOML texts, and words their passages for one event.

A passage is a text, a table with a `text` and perhaps a `when`, or a list of those. Every word of
a `when` must hold: `name` if that option or fact is true, `name=value` if it has that value,
`!word` if that word does not hold, and `word|word` if either does.
"""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

from refereedesk.rulings.terms import Terms, facts, figures

Table: TypeAlias = Mapping[str, Any]
Passage: TypeAlias = str | Table | list["Passage"]


@cache
def source(name: str) -> Table:
    return tomllib.loads(files("refereedesk.rulings").joinpath(f"{name}.toml").read_text("utf-8"))


class Wording:
    """One event's reading of the texts. `more` are further words to fill in."""

    def __init__(self, terms: Terms, **more: str) -> None:
        self._words = terms.words
        self._facts = facts(terms)
        self._figures = figures(terms) | more

    def applies(self, table: Table) -> bool:
        words = table.get("when", "").split()
        return all(any(map(self._holds, word.split("|"))) for word in words)

    def text(self, passage: Passage) -> str:
        if isinstance(passage, str):
            return self._words.template(passage).format_map(self._figures)
        if isinstance(passage, list):
            return " ".join(self.texts(passage))
        return self.text(passage["text"]) if self.applies(passage) else ""

    def texts(self, passages: Iterable[Passage]) -> list[str]:
        """Those that have anything to say in this event."""
        return list(filter(None, map(self.text, passages)))

    def _holds(self, word: str) -> bool:
        if word.startswith("!"):
            return not self._holds(word[1:])
        name, _, value = word.partition("=")
        return str(self._facts[name]).lower() == value if value else bool(self._facts[name])
