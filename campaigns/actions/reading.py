"""An action from outside, to its class or a refusal."""

from functools import cache

from campaigns.actions.base import Action, action_types
from campaigns.limits import MAX_ACTION_BYTES
from campaigns.parsing import OneOf, parse_json
from campaigns.rules.errors import BadInput, TooLarge


@cache
def any_action() -> OneOf[Action]:
    """Call it only once Django's apps have registered their actions."""
    return OneOf(action_types().values(), _unknown)


def action_from(data: object) -> Action:
    return any_action().read(data)


def parse_body(body: bytes) -> object:
    """The JSON of an action of any kind, at a practice table too."""
    if len(body) > MAX_ACTION_BYTES:
        raise TooLarge("too_large", "An action may be 64 KB at most.")
    return parse_json(body)


def _unknown(name: str | None) -> BadInput:
    if name is None:
        return BadInput("bad_form", "An action is a JSON object with an 'id' and a 'type'.")
    return BadInput("unknown_action_type", f"There is no action of type {name[:80]!r}.")
