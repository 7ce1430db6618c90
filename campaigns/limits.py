"""The stated limits, and the types that hold input to them."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    create_model,
)

from campaigns.rules import war
from campaigns.rules.options import Options

MAX_FACTIONS = 12
MAX_ARMIES = war.MAX_ARMIES
MAX_TURNS = 200
MAX_TURN_SECONDS = 14 * 24 * 3600
MAX_REFEREES = 20
MAX_CARDS = 999
MAX_ACTION_BYTES = 64 * 1024
MAX_UPLOAD_BYTES = 20 * 1024 * 1024


def _no_booleans(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("must be a number")
    return value


def _printable(text: str) -> str:
    if any(ord(character) < 32 or ord(character) == 127 for character in text):
        raise ValueError("must not hold line breaks or control characters")
    return text


def _trimmed(value: object) -> object:
    return value.strip() if isinstance(value, str) else value


_WHOLE = BeforeValidator(_no_booleans)
_ONE_LINE = AfterValidator(_printable)
_TRIM = BeforeValidator(_trimmed)

Id = Annotated[str, Field(min_length=1, max_length=100), _ONE_LINE]
ActionId = Annotated[str, Field(min_length=1, max_length=64), _ONE_LINE]
Name = Annotated[str, Field(min_length=1, max_length=80), _TRIM, _ONE_LINE]
OptionalName = Annotated[str, Field(max_length=80), _TRIM, _ONE_LINE]
Sentence = Annotated[str, Field(min_length=1, max_length=240), _TRIM, _ONE_LINE]
Number = Annotated[int, Field(ge=0, le=1_000_000), _WHOLE]
Turns = Annotated[int, Field(ge=1, le=MAX_TURNS), _WHOLE]
TurnSeconds = Annotated[int, Field(ge=2, le=MAX_TURN_SECONDS), _WHOLE]
Seconds = Annotated[int, Field(ge=1, le=MAX_TURN_SECONDS), _WHOLE]
TeamSize = Annotated[int, Field(ge=1, le=MAX_ARMIES), _WHOLE]
Cards = Annotated[int, Field(ge=0, le=MAX_CARDS), _WHOLE]
D20 = Annotated[int, Field(ge=1, le=20), _WHOLE]


class Input(BaseModel):
    """Something that a person or a script sent. A misspelt field is refused, never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def _a_field_for_each_option() -> Any:
    turns = Annotated[int, Field(ge=0, le=MAX_TURNS), _WHOLE]
    sent_as: dict[object, object] = {bool: bool, int: turns, int | None: turns | None}
    options: dict[str, Any] = {f.name: (sent_as[f.type], f.default) for f in fields(Options)}
    return create_model("OptionFields", __base__=Input, **options)


class OptionsInput(_a_field_for_each_option()):  # type: ignore[misc]
    """The rules' options, as sent. Those left out stay as they are."""


def describe(error: ValidationError) -> str:
    """The first thing wrong with some input, with its place."""
    return describe_one(error.errors(include_url=False)[0])


def describe_one(fault: Mapping[str, Any], skip: int = 0) -> str:
    """One of pydantic's errors as a sentence, without the first `skip` steps of its place."""
    place = ".".join(str(part)[:80] for part in fault["loc"][skip:])
    cause = fault["msg"].removeprefix("Value error, ")[:600]
    if fault["type"] == "extra_forbidden":
        cause = "there is no such field"
    elif fault["type"] == "literal_error":
        cause += f", not {fault['input']!r:.80}"
    message = f"{place}: {cause}." if place else f"{cause}."
    return message.encode(errors="replace").decode()
