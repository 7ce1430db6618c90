"""What the pages for setting an event up need: its options, and the length of a turn."""

from refereedesk.briefings.cast import Cast
from refereedesk.templating.helpers import FILTERS, FUNCTIONS, as_function, drawing
from refereedesk.web.screens.option_fields import UNITS, TurnLength, settings_sheet
from refereedesk.web.screens.organiser import heraldry

FILTERS |= {"settings_sheet": settings_sheet, "turn_length": TurnLength.of}
FUNCTIONS["time_units"] = UNITS


@as_function
def heraldry_of(cast: Cast) -> list[heraldry.Row]:
    return heraldry.rows(drawing.get().chart.file, [team.id for team in cast.teams], {})
