"""What each role must know, on one page."""

from dataclasses import dataclass

from refereedesk.rulings.book import Book, Ruling
from refereedesk.rulings.passages import Table, Wording, source


@dataclass(frozen=True)
class Guide:
    role: str
    title: str
    calling: str
    duties: list[str]
    rulings: list[Ruling]


@dataclass(frozen=True)
class Step:
    title: str
    text: str


def by_hand(book: Book) -> list[Step]:
    """A bell in brief, for the state sheet. A ruling's id in braces quotes its first clause."""
    quotes = {name: ruling.clauses[0].text for name, ruling in book.rulings.items()}
    wording = Wording(book.terms, **quotes)
    written = source("guides")["by_hand"]
    steps = (Step(wording.text(step["title"]), wording.text(step)) for step in written)
    return [step for step in steps if step.text]


def guides(book: Book) -> list[Guide]:
    """One for each role that the event has."""
    wording = Wording(book.terms)
    return [
        _guide(each, book, wording) for each in source("guides")["guides"] if wording.applies(each)
    ]


def _guide(guide: Table, book: Book, wording: Wording) -> Guide:
    wanted = wording.text(guide["rulings"]).split()
    return Guide(
        role=guide["role"],
        title=wording.text(guide["title"]),
        calling=wording.text(guide["calling"]),
        duties=wording.texts(guide["duties"]),
        rulings=[ruling for ruling in book.rulings.values() if ruling.id in wanted],
    )
