"""JSON from outside, to typed input or a refusal that names the place and the cause."""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Annotated, Any, Generic, TypeVar, Union

from pydantic import BaseModel, Discriminator, Tag, TypeAdapter, ValidationError
from pydantic_core import from_json

from campaigns.limits import describe, describe_one
from campaigns.rules.errors import BadInput

M = TypeVar("M", bound=BaseModel, covariant=True)


def parse_json(content: bytes) -> object:
    """JSON in any of the encodings that editors and shells save it in."""
    try:
        return from_json(content.decode(json.detect_encoding(content)), allow_inf_nan=False)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadInput("malformed_json", f"That is not JSON: line {line} is not UTF-8.") from None
    except ValueError as error:
        raise BadInput("malformed_json", f"That is not JSON: {error}.") from None


def validated(model: type[M], data: object) -> M:
    if not isinstance(data, dict):
        raise BadInput("bad_form", "The body must be a JSON object.")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise BadInput("bad_form", describe(error)) from None


def type_of(data: object) -> str | None:
    name = data.get("type") if isinstance(data, dict) else None
    return name if isinstance(name, str) else None


class OneOf(Generic[M]):
    """Models that are told apart by the default of their field `type`."""

    def __init__(
        self, models: Iterable[type[M]], unknown: Callable[[str | None], BadInput]
    ) -> None:
        """`unknown` gives the refusal for any other type, or with None, for a missing one."""
        self.models: dict[str, type[M]] = {}
        self._unknown = unknown
        for model in models:
            register(self.models, model.model_fields["type"].default, model)

    @property
    def union(self) -> Any:
        tagged = tuple(Annotated[model, Tag(name)] for name, model in self.models.items())
        return Annotated[Union[tagged], Discriminator(type_of)]  # noqa: UP007 (built from a tuple)

    def read(self, data: object) -> M:
        try:
            return self._adapter.validate_python(data)
        except ValidationError as error:
            raise self.refusal(error.errors(include_url=False)[0]) from None

    def prepare(self) -> None:
        """Builds the validator now. The first `read` would take a tenth of a second over it."""
        _ = self._adapter

    def refusal(self, fault: Mapping[str, Any], skip: int = 0) -> BadInput:
        """For one of pydantic's errors, whose place has `skip` steps before the union."""
        if len(fault["loc"]) <= skip:
            return self._unknown(type_of(fault["input"]))
        return BadInput("bad_form", describe_one(fault, skip + 1))

    @cached_property
    def _adapter(self) -> TypeAdapter[M]:
        return TypeAdapter(self.union)


T = TypeVar("T")


def register(registry: dict[str, T], name: str, item: T) -> None:
    """Adds to a registry. A second item of one name is a programming error."""
    if name in registry:
        raise ValueError(f"{name!r} is registered twice: {registry[name]!r} and {item!r}.")
    registry[name] = item
