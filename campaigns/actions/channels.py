"""Who is told the news outside the desk: channels, and spectators."""

import secrets
from typing import Literal

from pydantic import Field, PrivateAttr

from campaigns import channel_addresses
from campaigns.actions.base import Action, Actor, Facts, SlowAction
from campaigns.journal.entries import NoteKind
from campaigns.limits import MAX_CHANNELS, Address, Id, Number
from campaigns.maps.schema import MapFile
from campaigns.rules.errors import BadInput, Refusal
from campaigns.state.channels import Channel, ChannelKind
from campaigns.state.document import State
from campaigns.storage import channel_queues
from campaigns.storage.working_copy import WorkingCopy


class AddChannel(SlowAction):
    """An address that is told what a spectator may know, or with `faction`, what that one may."""

    type: Literal["add_channel"] = "add_channel"
    kind: ChannelKind
    url: Address
    faction: Id | None = None
    referees: bool = Field(False, description="It is told only of what needs a referee.")

    _verdict: Refusal | Literal["good"] | None = PrivateAttr(None)

    def prepare(self, state: State, map_file: MapFile) -> None:
        """Looking the host up may take seconds."""
        try:
            channel_addresses.check(self.url)
            self._verdict = "good"
        except Refusal as refusal:
            self._verdict = refusal

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state = working.state
        if self.faction and self.referees:
            raise BadInput("bad_form", "A channel is for a faction or for the referees, not both.")
        if self.faction:
            state.require_faction(self.faction)
        if self._verdict != "good":
            raise self._verdict or Refusal("not_checked", "That could not be checked. Try again.")
        if any((each.kind, each.url) == (self.kind, self.url) for each in state.channels.values()):
            raise Refusal("channel_exists", "That address is a channel already.")
        if len(state.channels) >= MAX_CHANNELS:
            raise Refusal("too_many_channels", f"A campaign has at most {MAX_CHANNELS} channels.")
        number = state.last_channel = state.last_channel + 1
        new = Channel(
            id=number, kind=self.kind, url=self.url, faction=self.faction, referees=self.referees
        )
        state.channels[number] = new
        working.note(NoteKind.CHANNEL_ADDED, number=number)


class ChannelAction(Action):
    channel: Number | None = Field(None, description="Its id, unless there is only one.")

    def target(self, state: State) -> Channel:
        if self.channel is None and len(state.channels) == 1:
            return next(iter(state.channels.values()))
        if self.channel not in state.channels:
            raise BadInput("unknown_channel", "channel: name one of the campaign's, by its id.")
        return state.channels[self.channel]


class RemoveChannel(ChannelAction):
    type: Literal["remove_channel"] = "remove_channel"

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        number = self.target(working.state).id
        del working.state.channels[number]
        working.note(NoteKind.CHANNEL_REMOVED, number=number)


class SwitchChannel(ChannelAction):
    """A channel is never told what happened while it was off."""

    type: Literal["switch_channel"] = "switch_channel"
    on: bool = True

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        channel = self.target(working.state)
        channel.on = self.on
        channel.trouble = channel.status = channel.reason = channel.skipped = None
        working.note(NoteKind.CHANNEL_ON if self.on else NoteKind.CHANNEL_OFF, number=channel.id)


class TestChannel(ChannelAction):
    """Sends a test after whatever is waiting, and tries a failing address again at once."""

    type: Literal["test_channel"] = "test_channel"

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        channel = self.target(working.state)
        if not channel.on:
            raise Refusal("channel_off", "That channel is off. Switch it on first.")
        if channel.trouble:
            channel_queues.try_now(working.state.id, channel.id)
        working.note(NoteKind.CHANNEL_TESTED, number=channel.id)


class SetSpectators(Action):
    """Makes a new spectators' link, or with `on` false, none. The one before stops working."""

    type: Literal["set_spectators"] = "set_spectators"
    on: bool = True

    def facts(self, state: State, actor: Actor) -> Facts:
        return {"key": state.spectators_key}

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.state.spectators_key = secrets.token_hex(12) if self.on else None
        working.note(NoteKind.SPECTATORS_LET_IN if self.on else NoteKind.SPECTATORS_SHUT_OUT)
