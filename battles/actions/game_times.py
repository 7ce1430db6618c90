"""Agreeing when a battle's game is played."""

from datetime import UTC, datetime
from typing import Literal

from pydantic import AwareDatetime, Field

from battles.actions.tables import TableAction
from battles.rules import tables
from campaigns.actions.base import ActingArmy, Actor, Facts
from campaigns.clock import calendar
from campaigns.journal.entries import NoteKind
from campaigns.limits import MAX_TIMES, Sentence
from campaigns.rules.errors import Refusal
from campaigns.rules.war import Battle
from campaigns.state.document import State
from campaigns.state.game_times import GameTime, TimeOffer
from campaigns.storage.working_copy import WorkingCopy


def game_time(state: State, battle: Battle) -> GameTime:
    found = state.game_times.get(battle.id)
    fresh = GameTime(armies=battle.armies, first_turn=battle.first_turn)
    return found if found and found.is_for(battle) else fresh


def players(state: State, battle: Battle) -> dict[int, list[str]]:
    """By each person who is to play, their pieces. Bots and referees are not asked for a time."""
    found: dict[int, list[str]] = {}
    for piece in state.war.at_odds(battle.armies):
        seat = state.garrisons_player(piece) if piece in state.garrisons else state.commander(piece)
        if seat and seat.plays != "bot":
            found.setdefault((state.acting_for(seat) or seat).person, []).append(piece)
    return found


def still_to_accept(state: State, battle: Battle, offer: TimeOffer) -> int:
    return sum({*own}.isdisjoint(offer.accepted_by) for own in players(state, battle).values())


def likeliest(state: State, battle: Battle) -> TimeOffer | None:
    """The earliest of those that the most have accepted."""
    offers = game_time(state, battle).offers()
    return min(offers, key=lambda each: still_to_accept(state, battle, each), default=None)


class TimeAction(TableAction):
    army: ActingArmy = None

    def named_army(self) -> str | None:
        return self.army

    def facts(self, state: State, actor: Actor) -> Facts:
        battle = state.war.battle_of(actor.army)
        offer = likeliest(state, battle) if battle else None
        return {"at": offer and offer.at}

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("open", "closed")
        state = working.state
        battle = tables.battle_of(state.war, actor.army, self.battle)
        time = state.game_times[battle.id] = game_time(state, battle)
        self.arrange(working, time, actor.army)
        if agreed := [each for each in time.offers() if not still_to_accept(state, battle, each)]:
            time.keep(agreed[:1])

    def arrange(self, working: WorkingCopy, time: GameTime, army: str) -> None:
        raise NotImplementedError


class OfferTimes(TimeAction):
    """Replaces the times that are on offer for the game. The sender accepts each of them."""

    type: Literal["offer_times"] = "offer_times"
    times: list[AwareDatetime] = Field(min_length=1, max_length=MAX_TIMES)
    note: Sentence | None = None

    def arrange(self, working: WorkingCopy, time: GameTime, army: str) -> None:
        _offer(working, time, army, self.times)
        time.note = self.note
        for offer in time.offers():
            working.note(NoteKind.GAME_TIME_OFFERED, armies=[army], at=offer.at)


class AcceptTime(TimeAction):
    """One that is on offer. It is agreed once everyone who plays has accepted it."""

    type: Literal["accept_time"] = "accept_time"
    at: AwareDatetime
    accept: bool = Field(True, description="False takes the sender's yes back.")

    def arrange(self, working: WorkingCopy, time: GameTime, army: str) -> None:
        if all(offer.at != self.at for offer in time.offers()):
            raise Refusal("time_not_offered", "That time is no longer on offer. Look again.")
        (_accept if self.accept else _take_back)(working, time, army, self.at)


class SetGameTime(TimeAction):
    """Proposes a time for the game, or accepts one that is proposed. Null calls it off."""

    type: Literal["set_game_time"] = "set_game_time"
    at: AwareDatetime | None = None

    def arrange(self, working: WorkingCopy, time: GameTime, army: str) -> None:
        if all(offer.at != self.at for offer in time.offers()):
            _offer(working, time, army, [self.at] if self.at else [])
            time.note = None
        if self.at:
            _accept(working, time, army, self.at)
        else:
            working.note(NoteKind.GAME_TIME_CLEARED, armies=[army])


def _offer(working: WorkingCopy, time: GameTime, army: str, times: list[datetime]) -> None:
    """A time that was on offer already keeps those who have accepted it."""
    for at in times:
        calendar.require_to_come(at, working.present())
    before = {offer.at: offer.accepted_by for offer in time.offers()}
    offers = [
        TimeOffer(at=at, accepted_by=list(dict.fromkeys([*before.get(at, ()), army])))
        for at in sorted({at.astimezone(UTC) for at in times})
    ]
    time.keep(offers)


def _accept(working: WorkingCopy, time: GameTime, army: str, at: datetime) -> None:
    calendar.require_to_come(at, working.present())
    offers = time.offers()
    for offer in offers:
        if offer.at == at and army not in offer.accepted_by:
            offer.accepted_by.append(army)
    time.keep(offers)
    working.note(NoteKind.GAME_TIME_SET, armies=[army], at=at)


def _take_back(working: WorkingCopy, time: GameTime, army: str, at: datetime) -> None:
    """For all of the sender's armies. A time that then suits nobody is no longer on offer."""
    state, offers = working.state, time.offers()
    playing = players(state, tables.battle_of(state.war, army, None)).values()
    own = next((each for each in playing if army in each), [army])
    for offer in (each for each in offers if each.at == at):
        offer.accepted_by = [each for each in offer.accepted_by if each not in own]
    time.keep([each for each in offers if each.accepted_by])
    working.note(NoteKind.GAME_TIME_TAKEN_BACK, armies=[army], at=at)
