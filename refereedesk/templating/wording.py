"""Numbers, times and names as text, in the event's own words."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any

from django.template.defaultfilters import pluralize
from django.utils.text import capfirst, slugify
from markupsafe import Markup

from campaigns.rules.orders import Order
from campaigns.rules.vocabulary import Usage, Words
from campaigns.rules.war import Report
from campaigns.rules.words import counted, duration, listed
from refereedesk.templating.helpers import FILTERS, FUNCTIONS, as_filter, as_function, drawing

TERMS = ("Overlord", "Warlord", "Messenger", "resource card", "Resource card", "point", "Point")


@lru_cache(maxsize=64)
def _forms(words: Words) -> dict[str, str]:
    """What a template has as `words`, such as `words.Armies` and `words.resource_card`."""
    terms = "army", "armies", "Army", "Armies", "team", "teams", *TERMS, *(f"{t}s" for t in TERMS)
    own = {"game": words.reword("Strategic Warlord"), "own_game": words.game}
    said = {term.replace(" ", "_"): words.reword(term) for term in terms}
    return vars(Usage()) | vars(words) | own | said


class OfTheEvent:
    """Stands for something that differs from one event to the next."""

    def __init__(self, find: Callable[[], Mapping[str, Any]]) -> None:
        self._find = find

    def __getattr__(self, name: str) -> Any:
        return self._find()[name]

    __getitem__ = __getattr__


FILTERS |= {each.__name__: each for each in (capfirst, duration, listed, pluralize, slugify)}
FUNCTIONS |= {
    "counted": counted,
    "words": OfTheEvent(lambda: _forms(drawing.get().names.words)),
    "says": OfTheEvent(lambda: drawing.get().says),
}


@as_function
def say(text: str) -> str:
    """One of our own sentences that comes from Python."""
    return drawing.get().names.words.reword(text)


@as_function
def at(moment: datetime, style: str = "seconds") -> Markup:
    """A time, as the reader's own device tells it."""
    return Markup(f'<local-time at="{moment.isoformat()}" show="{style}"></local-time>')


@as_filter
def iso(moment: datetime | None, plus_minutes: int = 0) -> str:
    return (moment + timedelta(minutes=plus_minutes)).isoformat() if moment else ""


@as_filter
def ordinal(number: int) -> str:
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"


@as_filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


@as_filter
def spaced(code: str) -> str:
    return f"{code[:5]} {code[5:]}"


@as_filter
def province_name(province: str | None) -> str:
    return drawing.get().names.province(province)


@as_filter
def faction_name(faction: str | None) -> str:
    return drawing.get().names.faction(faction)


@as_filter
def army_name(army: str | None) -> str:
    return drawing.get().names.army(army)


@as_filter
def army_names(armies: Iterable[str], most: int | None = None) -> str:
    return listed([army_name(army) for army in armies], most)


@as_filter
def points(count: int) -> str:
    return drawing.get().names.points(count)


@as_filter
def order_text(order: Order) -> str:
    return drawing.get().names.order(order)


@as_filter
def source_name(source: str) -> str:
    return drawing.get().names.source(source)


@as_filter
def details(report: Report) -> str:
    return " ".join(drawing.get().names.details(report.details))
