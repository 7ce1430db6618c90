"""What pages need when turns last days: debts, schedules, absence and channels."""

from urllib.parse import urlsplit

from campaigns.rules.schedule import DAYS, WEEKS
from campaigns.state.channels import Channel, Trouble
from refereedesk.briefings.debts import Debt, debts, debts_of_others, next_thing
from refereedesk.briefings.players import PlayerBriefing
from refereedesk.briefings.public import SeatTag
from refereedesk.templating.helpers import (
    FUNCTIONS,
    as_filter,
    as_function,
    drawing,
)

TROUBLES: dict[Trouble, str] = {
    "unsafe": "Its address is no longer a public one, so nothing is sent.",
    "unreachable": "Its address cannot be reached. The desk keeps trying.",
    "slow": "Its address does not answer in time. The desk keeps trying.",
    "refused": "Its address answers with error {status}. The desk keeps trying.",
    "gone": "Its address is gone (error {status}), so it is switched off.",
    "restored": "It came back from a backup, so it is switched off.",
}

FUNCTIONS["weekdays"], FUNCTIONS["weeks_of_month"] = DAYS, WEEKS


@as_function
def owed(b: PlayerBriefing) -> list[Debt]:
    return debts(b, drawing.get().names)


@as_function
def owed_by_others(b: PlayerBriefing) -> list[tuple[SeatTag, list[Debt]]]:
    return debts_of_others(b, drawing.get().names)


@as_function
def to_do_next(b: PlayerBriefing) -> Debt | None:
    return next_thing(b, drawing.get().names)


@as_filter
def trouble(channel: Channel) -> str:
    return TROUBLES[channel.trouble].format(status=channel.status) if channel.trouble else ""


@as_filter
def short_address(channel: Channel) -> str:
    """Enough to tell it from others, and not enough to post to it."""
    return f"{urlsplit(channel.url).hostname}/…{channel.url[-4:]}"
