"""What every stored document is made of, and how one of an earlier format is read."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import from_json

from campaigns.limits import describe
from campaigns.rules.errors import Refusal

M = TypeVar("M", bound=BaseModel)
Raw = dict[str, Any]
Upgrade = Callable[..., Raw]
"""Turns a document of one format into the next. It is given a copy, which it may change."""


class Stored(BaseModel):
    """Part of a stored document. An unknown field is an error, so none is dropped unnoticed."""

    model_config = ConfigDict(extra="forbid")


class Unreadable(Refusal):
    """A stored document that is damaged, or that a later release wrote."""

    def __init__(self, what: str, cause: str, newer: bool = False) -> None:
        self.what, self.cause, self.newer = what, cause.rstrip("."), newer
        if newer:
            message = f"This {what} was saved by a newer Referee Desk: {self.cause}."
            super().__init__("newer_data", f"{message} Upgrade this one to open it.")
        else:
            super().__init__("damaged_data", f"This {what} is damaged: {self.cause}.")


@dataclass(frozen=True)
class Reader(Generic[M]):
    """Reads one stored type, in today's format or in any that `upgrades` lead up from."""

    what: str
    model: type[M]
    upgrades: Sequence[Upgrade] = ()
    """Oldest first. Each is also passed whatever the caller gives after the document."""

    @cached_property
    def format(self) -> int:
        field = self.model.model_fields.get("format")
        return 1 if field is None else max(getattr(field.annotation, "__args__", [field.default]))

    def from_json(self, text: str, *given: object) -> M:
        try:
            if text.startswith(f'{{"format":{self.format},'):
                return self.model.model_validate_json(text)
            return self.from_data(from_json(text), *given)
        except ValidationError as error:
            raise Unreadable(self.what, describe(error)) from None
        except ValueError as error:
            raise Unreadable(self.what, f"it is not JSON ({error})") from None

    def from_data(self, data: object, *given: object) -> M:
        try:
            return self.model.model_validate(self.upgraded(data, *given))
        except ValidationError as error:
            raise Unreadable(self.what, describe(error)) from None

    def upgraded(self, data: object, *given: object) -> Raw:
        """The document in today's format. One that names no format is in the first."""
        if not isinstance(data, dict):
            raise Unreadable(self.what, "it is not a JSON object")
        oldest = self.format - len(self.upgrades)
        version = data.get("format", oldest)
        if not isinstance(version, int) or version < oldest:
            raise Unreadable(self.what, "its format is unreadable")
        if version > self.format:
            sign = f"its format is {version}, and this one reads up to {self.format}"
            raise Unreadable(self.what, sign, newer=True)
        raw: Raw = data if version == self.format else deepcopy(data)
        for number, upgrade in enumerate(self.upgrades[version - oldest :], start=version + 1):
            try:
                raw = upgrade(raw, *given) | {"format": number}
            except (LookupError, TypeError, ValueError, AttributeError) as error:
                cause = f"it does not fit format {number - 1} ({error!r:.100})"
                raise Unreadable(self.what, cause) from error
        return raw
