"""This turn's changes to the war, played again without some of them."""

from collections.abc import Collection
from dataclasses import dataclass, field

from campaigns.actions.base import ChangeContext, WarChange, action_types
from campaigns.rules.errors import Refusal
from campaigns.rules.war import War
from campaigns.state import Change, State, Turn
from campaigns.storage.campaign_maps import CampaignMap


@dataclass
class Replay:
    war: War
    kept: list[Change] = field(default_factory=list)
    dependents: list[Change] = field(default_factory=list)
    """Later changes that the rules no longer allow."""


def replay(
    state: State, campaign_map: CampaignMap, turn: Turn, without: Collection[int] = ()
) -> Replay:
    result = Replay(turn.start)
    for change in (change for change in turn.changes if change.entry not in without):
        action = action_types()[change.body["type"]].model_validate(change.body)
        assert isinstance(action, WarChange)
        engaged = result.war.engaged()
        try:
            result.war, _ = action.change(
                result.war, ChangeContext.of(state, campaign_map, turn, change)
            )
        except Refusal:
            result.dependents.append(change)
            continue
        freed = sorted(engaged - result.war.engaged())
        result.kept.append(change.model_copy(update={"freed": freed}))
    return result
