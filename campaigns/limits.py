"""The stated limits, and the types that hold input to them."""

import re
import zoneinfo
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    create_model,
    model_validator,
)

from campaigns.rules import war
from campaigns.rules.declarations import Option
from campaigns.rules.options import OPTIONS, Options
from campaigns.rules.schedule import DAYS, Day, Schedule
from campaigns.rules.vocabulary import WORDS, Words

MAX_FACTIONS = 12
MAX_ARMIES = war.MAX_ARMIES
MAX_TURNS = 200
MAX_TURN_SECONDS = 14 * 24 * 3600
FURTHEST_DATE = timedelta(days=366)
"""From now, of a deadline, a game or the end of an absence."""
MOST_WEEKS_APART = 8
MAX_TIMES = 5
"""That are on offer for one game."""
MAX_CHANNELS = 30
MAX_REFEREES = 20
MAX_PEOPLE = 300
"""Of those who come through the lobby."""
MAX_CHANGES = 200
"""To the war, from one player's seat in one turn. Each stays in the campaign's document."""
MAX_CARDS = 999
MAX_GARRISONS = 50
MAX_POINTS = 999
MAX_BONUS = 9_999
MAX_NOTE = 500
MAX_HOUSE_RULES = 15_000
"""In characters, so that any text fits in one action."""
MAX_ACTION_BYTES = 64 * 1024
MAX_UPLOAD_BYTES = 20 * 1024 * 1024


def _no_booleans(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("must be a number")
    return value


def _not_zero(number: int) -> int:
    if not number:
        raise ValueError("must not be 0")
    return number


def _printable(text: str) -> str:
    if any(ord(character) < 32 or ord(character) == 127 for character in text):
        raise ValueError("must not hold line breaks or control characters")
    return text


def _trimmed(value: object) -> object:
    return value.strip() if isinstance(value, str) else value


def _on_one_line(value: object) -> object:
    return " ".join(value.split()) if isinstance(value, str) else value


def _in_lines(value: object) -> object:
    return "\n".join(value.strip().splitlines()) if isinstance(value, str) else value


def _printable_lines(text: str) -> str:
    if re.search(r"[\x00-\x08\x0b-\x1f\x7f]", text):
        raise ValueError("must not hold control characters")
    return text


WHOLE = BeforeValidator(_no_booleans)
_ONE_LINE = AfterValidator(_printable)
_TRIM = BeforeValidator(_trimmed)

Id = Annotated[str, Field(min_length=1, max_length=100), _ONE_LINE]
Terms = Annotated[str, Field(max_length=500), BeforeValidator(_on_one_line), _ONE_LINE]
ProvinceNote = Annotated[str, Field(max_length=MAX_NOTE), BeforeValidator(_on_one_line), _ONE_LINE]
HouseRules = Annotated[
    str,
    Field(max_length=MAX_HOUSE_RULES),
    BeforeValidator(_in_lines),
    AfterValidator(_printable_lines),
]
Bonus = Annotated[int, Field(ge=0, le=MAX_BONUS), WHOLE]
ActionId = Annotated[str, Field(min_length=1, max_length=64), _ONE_LINE]
Name = Annotated[str, Field(min_length=1, max_length=80), _TRIM, _ONE_LINE]
OptionalName = Annotated[str, Field(max_length=80), _TRIM, _ONE_LINE]
Sentence = Annotated[str, Field(min_length=1, max_length=240), _TRIM, _ONE_LINE]
Address = Annotated[str, Field(min_length=1, max_length=1000), _TRIM, _ONE_LINE]
Number = Annotated[int, Field(ge=0, le=1_000_000), WHOLE]
Turns = Annotated[int, Field(ge=1, le=MAX_TURNS), WHOLE]
TurnSeconds = Annotated[int, Field(ge=2, le=MAX_TURN_SECONDS), WHOLE]
Seconds = Annotated[int, Field(ge=1, le=MAX_TURN_SECONDS), WHOLE]
MoreSeconds = Annotated[
    int, Field(ge=-MAX_TURN_SECONDS, le=MAX_TURN_SECONDS), WHOLE, AfterValidator(_not_zero)
]
TeamSize = Annotated[int, Field(ge=1, le=MAX_ARMIES), WHOLE]
Cards = Annotated[int, Field(ge=0, le=MAX_CARDS), WHOLE]
Points = Annotated[int, Field(ge=0, le=MAX_POINTS), WHOLE]
AwardedPoints = Annotated[
    int, Field(ge=-MAX_POINTS, le=MAX_POINTS), WHOLE, AfterValidator(_not_zero)
]
GameScore = Annotated[int | float, Field(ge=-1_000_000, le=1_000_000), WHOLE]
D20 = Annotated[int, Field(ge=1, le=20), WHOLE]


class Input(BaseModel):
    """Something that a person or a script sent. A misspelt field is refused, never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def _field(option: Option) -> tuple[object, object]:
    sent_as, default = option.type, option.default
    if option.kind == "text":
        sent_as, default = Annotated[str, Field(max_length=option.most), _TRIM, _ONE_LINE], None
    elif option.kind == "number":
        sent_as = Annotated[int, Field(ge=option.least, le=option.most), WHOLE]
    description = f"{option.label}. {option.help}".strip()
    return sent_as | None if default is None else sent_as, Field(default, description=description)


def _fields(options: Mapping[str, Option]) -> Any:
    fields: dict[str, Any] = {name: _field(option) for name, option in options.items()}
    return create_model("Fields", __base__=Input, **fields)


class OptionsInput(_fields(OPTIONS)):  # type: ignore[misc]
    """The rules' options, as sent. Those left out stay as they are."""

    def over(self, options: Options) -> Options:
        """Those options with what was given. Refuses a combination that cannot work."""
        changed = replace(options, **self.model_dump(exclude_unset=True))
        changed.require_workable()
        return changed


class WordsInput(_fields(WORDS)):  # type: ignore[misc]
    """An event's own words. Null is the rulebook's. A plural may follow a slash."""

    def over(self, words: Words) -> Words:
        given = self.model_dump(exclude_unset=True)
        return replace(words, **{name: word or "" for name, word in given.items()})


@cache
def time_zones() -> list[str]:
    return sorted(zoneinfo.available_timezones() - {"localtime", "Factory"})


def _known_zone(name: str) -> str:
    for zone in time_zones():
        if zone.casefold() == name.casefold().replace(" ", "_"):
            return zone
    near = [*get_close_matches(name.title(), time_zones(), 1, cutoff=0.5), "Europe/Berlin"][0]
    raise ValueError(f"there is no time zone {name!r}. Use a name such as {near}")


def _discord_id(text: str) -> str:
    if not (text.isascii() and text.isdigit() and 17 <= len(text) <= 20 and int(text) < 2**63):
        raise ValueError("must be the number that Discord's Copy User ID gives, not a name")
    return text


Zone = Annotated[Name, AfterValidator(_known_zone)]
DiscordId = Annotated[Name, AfterValidator(_discord_id)]


def _time_of_day(text: str) -> str:
    if not re.fullmatch(r"([01]?[0-9]|2[0-3]):[0-5][0-9]", text):
        raise ValueError(f"must be a time of day such as 20:00, not {text!r}")
    return text.zfill(5)


class ScheduleInput(Input):
    """When the bells ring."""

    days: list[Day] = Field(min_length=1, max_length=len(DAYS))
    time: Annotated[Name, AfterValidator(_time_of_day)]
    zone: Zone
    every: Annotated[int, Field(ge=1, le=MOST_WEEKS_APART), WHOLE] | None = Field(
        None, description="Ring only every so many weeks, counted from `first`."
    )
    first: Annotated[date, Field(ge=date(2000, 1, 1))] | None = Field(
        None, description="No bell rings before this day."
    )
    weeks_of_month: list[Annotated[int, WHOLE]] | None = Field(
        None, max_length=10, description="Such as [2, 4] for the second and fourth. -1 is the last."
    )

    @model_validator(mode="after")
    def _rings(self) -> Self:
        if any(not 1 <= abs(week) <= 5 for week in self.weeks_of_month or ()):
            raise ValueError("would never ring: a month has weeks 1 to 5, and -1 is its last")
        if self.weeks_of_month == []:
            raise ValueError("would never ring, with no week of the month")
        if (self.every or 1) > 1 and self.weeks_of_month:
            raise ValueError("can ring every few weeks or in some weeks of the month, not both")
        if (self.every or 1) > 1 and self.first is None:
            raise ValueError("needs the date of the first night, from which weeks are counted")
        if self.first and self.first > datetime.now(UTC).date() + FURTHEST_DATE:
            raise ValueError("has its first bell over a year away. Check the date")
        return self

    def schedule(self) -> Schedule:
        days = tuple(day for day in DAYS if day in self.days)
        weeks = tuple(sorted(set(self.weeks_of_month or ()), key=lambda week: (week < 0, week)))
        return Schedule(days, self.time, self.zone, self.every or 1, self.first, weeks)


_CAUSES = {
    "missing": "must be given",
    "extra_forbidden": "there is no such field",
    "string_too_short": "must not be empty",
    "string_too_long": "may have {max_length} characters at most",
    "too_short": "needs at least {min_length}",
    "too_long": "may have {max_length} at most",
    "greater_than_equal": "must be {ge} or more",
    "greater_than": "must be more than {gt}",
    "less_than_equal": "must be {le} or less",
    "less_than": "must be less than {lt}",
    "literal_error": "must be {expected}, not {input!r:.80}",
    "enum": "must be {expected}, not {input!r:.80}",
    "value_error": "{error!s:.600}",
    "json_invalid": "it is not JSON ({error})",
    "timezone_aware": "needs a time zone",
}
"""By the type of pydantic's error, whose own wording is for programmers."""
_WANTED = {
    "string": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "list": "a list",
    "tuple": "a list",
    "dict": "a JSON object",
    "model": "a JSON object",
    "dataclass": "a JSON object",
    "date": "a date such as 2030-10-06",
    "datetime": "a date and time",
}
"""By the first word of any other type."""


def describe(error: ValidationError) -> str:
    """The first thing wrong with some input, with its place."""
    return describe_one(error.errors(include_url=False)[0])


def describe_one(fault: Mapping[str, Any], skip: int = 0) -> str:
    """One of pydantic's errors as a sentence, without the first `skip` steps of its place."""
    place = ".".join(str(part)[:80] for part in fault["loc"][skip:])
    kind, given = fault["type"], fault["input"]
    wanted = _WANTED.get(kind.partition("_")[0])
    otherwise = f"must be {wanted}" if wanted else "is not valid"
    if given is None and wanted:
        otherwise = "must not be empty"
    cause = _CAUSES.get(kind, otherwise).format(**fault.get("ctx", {}), input=given)
    message = f"{place}: {cause}." if place else f"{cause}."
    return message.encode(errors="replace").decode()
