"""Who may know what, as players read it. The briefings are what enforces it."""

from dataclasses import dataclass

from refereedesk.rulings.passages import Wording, source
from refereedesk.rulings.terms import Terms


@dataclass(frozen=True)
class Secret:
    fact: str
    by_audience: list[tuple[str, str]]
    """Each audience, with its answer."""


@dataclass(frozen=True)
class Secrecy:
    lead: str
    audiences: list[str]
    column_of: dict[str, int]
    """Each role's place among the audiences."""
    secrets: list[Secret]
    notes: list[str]


def secrecy(terms: Terms) -> Secrecy:
    wording, text = Wording(terms), source("secrecy")
    columns = [each for each in text["audiences"] if wording.applies(each)]
    audiences = [wording.text(each["title"]) for each in columns]
    secrets = []
    for row in filter(wording.applies, text["secrets"]):
        answers = [wording.text(row.get(each["id"], row["others"])) for each in columns]
        secrets.append(
            Secret(wording.text(row["fact"]), list(zip(audiences, answers, strict=True)))
        )
    return Secrecy(
        lead=wording.text(text["lead"]),
        audiences=audiences,
        column_of={role: place for place, each in enumerate(columns) for role in each["roles"]},
        secrets=secrets,
        notes=wording.texts(text["notes"]),
    )
