"""How a field of a dataclass declares an option. The forms, the API and the docs follow from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Group:
    """Options that stand together on a form."""

    title: str

    def option(self, default: T, label: str, help_: str = "", **more: Any) -> T:
        """Declares one. `more` are any other fields of `Option`."""
        declaration = {"group": self, "label": label, "help": help_, **more}
        return field(default=default, metadata={"option": declaration})


COMMAND, BATTLES, SCORE = Group("Command and sight"), Group("Battles"), Group("Score")
LAND = Group("Land and sizes")
OWN_WORDS = Group("Your own words")
FINE_POINTS = Group("Other rules")
"""These settle a point of the two-room event, and do not make it another kind of war."""


@dataclass(frozen=True)
class Option:
    name: str
    path: str
    """Its name in a form, where a slash nests: `rules/coup`."""
    type: Any
    default: Any
    group: Group
    label: str
    help: str
    choices: Mapping[str, str] = field(default_factory=dict)
    least: int = 0
    most: int = 200
    """The largest number, or the most characters of a text."""
    unit: str = ""
    """With "point", a ruling's `{name}` reads "3 points" and not "3"."""
    usual: str = ""
    """What an empty text stands for."""
    example: int = 1
    """A number other than the default, for the docs and the tests."""
    when: str = ""
    """The condition under which it can matter. Otherwise the forms hide it."""
    fixed: bool = False
    """It cannot change once the war has started."""
    of_results: bool = False
    """It decides what a battle's result does, so a change enters this turn's results again."""

    @property
    def kind(self) -> Literal["choice", "tick", "text", "number"]:
        if self.choices:
            return "choice"
        return "tick" if self.type is bool else "text" if self.type is str else "number"


def declared(holder: Any, prefix: str = "") -> dict[str, Option]:
    return {
        each.name: Option(each.name, prefix + each.name, each.type, each.default, **declaration)
        for each in fields(holder)
        if (declaration := each.metadata.get("option"))
    }


def said(value: object, choices: Mapping[str, str]) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "none" if value is None else choices.get(str(value), str(value))
