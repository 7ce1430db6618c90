"""JSON from outside, to typed input or a refusal that names the place and the cause."""

from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from campaigns.actions.base import Action, action_types
from campaigns.limits import MAX_ACTION_BYTES, describe
from campaigns.rules.errors import BadInput, TooLarge

M = TypeVar("M", bound=BaseModel)


def parse_json(text: bytes) -> object:
    try:
        return from_json(text.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except ValueError as error:
        raise BadInput("malformed_json", f"That is not valid JSON: {error}.") from None


def validated(model: type[M], data: object) -> M:
    if not isinstance(data, dict):
        raise BadInput("bad_form", "The body must be a JSON object.")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise BadInput("bad_form", describe(error)) from None


def parse_action(body: bytes) -> Action:
    if len(body) > MAX_ACTION_BYTES:
        raise TooLarge("too_large", "An action may be 64 KB at most.")
    return action_from(parse_json(body))


def action_from(data: object) -> Action:
    name = data.get("type") if isinstance(data, dict) else None
    if not isinstance(name, str):
        raise BadInput("bad_form", "An action is a JSON object with an 'id' and a 'type'.")
    if name not in action_types():
        raise BadInput("unknown_action_type", f"There is no action of type {name[:80]!r}.")
    return validated(action_types()[name], data)
