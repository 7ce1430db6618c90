"""The formats. Each is only a set of defaults, so no campaign remembers which one it began as."""

from dataclasses import dataclass, field, replace
from typing import Literal

from campaigns.rules.options import Options

FormatName = Literal["classic", "council", "online", "club"]
People = Literal["one_a_seat", "overlord_leads", "one_a_faction"]
"""Who holds a new team's seats: one person each; the Overlord army 1 too; the Overlord all."""

WEEK = 7 * 24 * 3600


@dataclass(frozen=True)
class Format:
    title: str
    suits: str
    options: Options = field(default_factory=Options)
    turns: int = 11
    turn_seconds: int = 900
    people: People = "one_a_seat"
    garrisons: bool = False
    """As many as there are factions, placed fairly by the desk."""


_ONE_MAP = Options(
    orders_from="overlord", sight="open", messengers=False, orders_while_engaged=True
)
_BY_THE_WEEK = replace(
    _ONE_MAP,
    resource_cards=False,
    face_offs="fight",
    reports_stand=True,
    capitol_to_win=False,
    answer_seconds=0,
    refusal_limit=1,
)

FORMATS: dict[FormatName, Format] = {
    "classic": Format("The two-room event", "20 to 30 people for an afternoon, by the rulebook."),
    "council": Format(
        "A war council",
        "4 to 16 people round one open map, for an evening.",
        _ONE_MAP,
        turns=8,
        people="overlord_leads",
    ),
    "online": Format(
        "An online season",
        "Teams on a chat server, a turn a week, with garrisons and points for kills.",
        replace(_BY_THE_WEEK, overlord_army=True, points_win=1, points_overlord=3),
        turns=7,
        turn_seconds=WEEK,
        garrisons=True,
    ),
    "club": Format(
        "A club campaign",
        "Any game, a faction each and a turn a week, with fog, retreats and draws.",
        replace(
            _BY_THE_WEEK,
            sight="fog",
            defeat="retreat",
            victor_takes_province=True,
            unplayed="holder",
            score_land="each_turn",
            points_win=3,
            points_draw=1,
        ),
        turns=8,
        turn_seconds=WEEK,
        people="one_a_faction",
    ),
}
