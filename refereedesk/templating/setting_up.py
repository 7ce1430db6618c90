"""What the pages for setting an event up need: its options, and the length of a turn."""

from collections.abc import Iterable, Mapping

from refereedesk.briefings.cast import Cast
from refereedesk.templating.helpers import FILTERS, FUNCTIONS, as_filter, as_function, drawing
from refereedesk.web.screens.option_fields import UNITS, TurnLength, settings_sheet
from refereedesk.web.screens.organiser import heraldry

FILTERS |= {"settings_sheet": settings_sheet, "turn_length": TurnLength.of}
FUNCTIONS["time_units"] = UNITS


@as_function
def heraldry_of(cast: Cast) -> list[heraldry.Row]:
    return heraldry.rows(drawing.get().chart.file, [team.id for team in cast.teams], {})


@as_filter
def worth_offering(meanings: Mapping[str, str], chosen: str) -> dict[str, str]:
    """What a column of a roster or a sign-up sheet may hold, that this event has a use for."""
    words, unused = drawing.get().names.words, set[str]()
    if words.game:
        decks = (each for each in meanings if each.startswith("faction:") and "decks" in meanings)
        unused |= {"card", "decks", *decks}
    if words.one_role:
        unused |= {"role", "overlord", "messenger", "warlord"}
    return {each: label for each, label in meanings.items() if each not in unused - {chosen}}


@as_filter
def worth_noting(notes: Iterable[str]) -> list[str]:
    """A sheet need not have a column that the event has no use for."""
    words = drawing.get().names.words
    unused = {"Decks": words.game, "Role": words.one_role}
    lacks = tuple(f"There is no {name} column" for name, holds in unused.items() if holds)
    return [note for note in notes if not note.startswith(lacks)]


@as_filter
def named_in(ids: Iterable[str], names: Mapping[str, str]) -> list[str]:
    return [names[each] for each in ids]
