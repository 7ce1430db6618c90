"""This turn's changes to the war, played again without some of them."""

from collections.abc import Collection
from dataclasses import dataclass, field

from campaigns.actions.base import Moment, WarChange, action_types
from campaigns.atlas import Atlas
from campaigns.rules.errors import Refusal
from campaigns.rules.war import War
from campaigns.state import Change, State, Turn


@dataclass
class Replay:
    war: War
    kept: list[Change] = field(default_factory=list)
    dependents: list[Change] = field(default_factory=list)
    """Later changes that the rules no longer allow."""


def replay(state: State, atlas: Atlas, turn: Turn, without: Collection[int] = ()) -> Replay:
    result = Replay(turn.start)
    for change in (change for change in turn.changes if change.entry not in without):
        action = action_types()[change.body["type"]].model_validate(change.body)
        assert isinstance(action, WarChange)
        engaged = result.war.engaged()
        try:
            result.war, _ = action.change(result.war, Moment.of(state, atlas, turn, change))
        except Refusal:
            result.dependents.append(change)
            continue
        freed = sorted(engaged - result.war.engaged())
        result.kept.append(change.model_copy(update={"freed": freed}))
    return result
