"""How a player is reached, and who plays while they are away."""

from typing import Literal

from pydantic import AwareDatetime, Field

from campaigns.actions.base import Actor, OwnAffair
from campaigns.clock import calendar
from campaigns.journal.entries import NoteKind
from campaigns.limits import DiscordId, Id, Zone
from campaigns.people import absences
from campaigns.rules.errors import BadInput, Refusal
from campaigns.state.document import State
from campaigns.state.people import Absence, Seat
from campaigns.storage.working_copy import WorkingCopy

BOT = "bot"


class HandOver(OwnAffair):
    """Leaves all of a player's seats to a team-mate or a bot. Their own code goes on working."""

    type: Literal["hand_over"] = "hand_over"
    to: Id = Field(description="A team-mate's seat, or `bot`.")
    until: AwareDatetime

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("deploying", "open", "closed")
        calendar.require_to_come(self.until, working.present())
        state, seat = working.state, actor.seat
        mate = None if self.to == BOT else _team_mate(state, seat, self.to)
        absences.end(state, seat)
        stand_in = mate.person if mate else None
        state.person(seat).absence = Absence(until=self.until, stand_in=stand_in, plays=seat.plays)
        if mate:
            facts = {"seat": seat.label(), "other_seat": mate.label()}
            working.note(NoteKind.LEFT_TO_A_MATE, at=self.until, **facts)
            return
        absences.give_to_a_bot(state, seat)
        working.note(NoteKind.LEFT_TO_A_BOT, seat=seat.label(), at=self.until)


def _team_mate(state: State, seat: Seat, named: str) -> Seat:
    mate = state.seat(named)
    if mate.faction != seat.faction or mate.person == seat.person:
        raise BadInput("not_a_team_mate", "Choose someone else of your own team, or a bot.")
    if not state.may_stand_in(mate, seat):
        raise Refusal("other_role", "In two rooms, only someone with the same role can stand in.")
    if state.person(mate).absence or mate.plays == "bot":
        raise Refusal("mate_is_away", "They are away too. Choose someone else, or a bot.")
    return mate


class TakeBack(OwnAffair):
    """Ends an absence before its date."""

    type: Literal["take_back"] = "take_back"

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        if working.state.person(actor.seat).absence is None:
            raise Refusal("not_away", "That seat's player is not away.")
        absences.end(working.state, actor.seat)
        working.note(NoteKind.BACK, seat=actor.seat.label())


class SetDiscordId(OwnAffair):
    """Discord channels then mention the player when they have something to do. Null stops that."""

    type: Literal["set_discord_id"] = "set_discord_id"
    discord_id: DiscordId | None = None

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.state.person(actor.seat).discord_id = self.discord_id
        working.note(NoteKind.DISCORD_ID_SET, seat=actor.seat.label())


class SetZone(OwnAffair):
    """Those who play against them then see each time as it is there. Null takes it away."""

    type: Literal["set_zone"] = "set_zone"
    zone: Zone | None = None

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.state.person(actor.seat).zone = self.zone
        working.note(NoteKind.ZONE_SET, seat=actor.seat.label())
