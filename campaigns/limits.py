"""The stated limits, and the types that hold input to them."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

MAX_FACTIONS = 12
MAX_ARMIES = 20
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


class OptionsInput(Input):
    """The rules' options, as sent. Those left out stay as they are."""

    capture_under_truce: bool = False
    friendly_swaps_pass: bool = False
    return_delay: Annotated[int, Field(ge=0, le=MAX_TURNS), _WHOLE] = 2
    refusal_limit: Annotated[int, Field(ge=0, le=MAX_TURNS), _WHOLE] | None = None
    coup: bool = False
    unique_warlords: bool = False
    warlords_see_position: bool = False
    messengers_see_map: bool = False


def describe(error: ValidationError) -> str:
    """The first thing wrong with some input, with its place."""
    first = error.errors(include_url=False)[0]
    place = ".".join(str(part)[:80] for part in first["loc"])
    cause = first["msg"].removeprefix("Value error, ")[:600]
    if first["type"] == "extra_forbidden":
        cause = "there is no such field"
    elif first["type"] == "literal_error":
        cause += f", not {first['input']!r:.80}"
    message = f"{place}: {cause}." if place else f"{cause}."
    return message.encode(errors="replace").decode()
