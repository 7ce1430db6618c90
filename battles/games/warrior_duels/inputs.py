"""The numbers that players read off their cards."""

from typing import Annotated

from pydantic import AfterValidator, Field

from battles.games.warrior_duels.body import ATTRIBUTES, ZONES, Points, Zone, in_order
from battles.games.warrior_duels.state import MOST_POINTS
from campaigns.limits import Input, Number

Amount = Annotated[Number, Field(le=MOST_POINTS)]
Cost = Annotated[Number, Field(le=9)]
Player = Annotated[Number, Field(le=1)]
Change = Annotated[int, Field(ge=-MOST_POINTS, le=MOST_POINTS)]
Zones = Annotated[list[Zone], Field(max_length=len(ZONES)), AfterValidator(in_order)]


class Requirements(Input):
    stamina: Amount = 0
    strength: Amount = 0
    speed: Amount = 0

    def unmet(self, points: Points) -> Points:
        asked: Points = {each: getattr(self, each) for each in ATTRIBUTES}
        return {each: least for each, least in asked.items() if points[each] < least}
