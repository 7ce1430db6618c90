"""When the day should end, its awards, and the prize-giving."""

from typing import Literal

from pydantic import AwareDatetime, Field

from campaigns.actions.base import Action, Actor, Facts
from campaigns.actions.reapplying import left_open
from campaigns.clock import ceremony
from campaigns.journal.entries import NoteKind
from campaigns.limits import Id, Name, Number
from campaigns.people import deeds
from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.events import Event, Kind
from campaigns.rules.words import folded
from campaigns.state.awards import Award, Holder
from campaigns.state.document import State
from campaigns.state.people import Seat
from campaigns.storage import records
from campaigns.storage.working_copy import WorkingCopy

MOST_OWN_AWARDS = 10
MOST_HOLDERS = 12


class FinishBy(Action):
    """The desk proposes turns that end by then, and warns when they will not. Null stops that."""

    type: Literal["finish_by"] = "finish_by"
    at: AwareDatetime | None = None

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.state.finish_by = self.at
        working.note(NoteKind.FINISH_SET if self.at else NoteKind.FINISH_CLEARED)


class GiveAward(Action):
    """A referee's own award, secret until the release. Given to another seat, it is shared.

    With no seat it is taken back: from all who have it, or from the one at `take_from`.
    """

    type: Literal["give_award"] = "give_award"
    title: Name
    seat: Id | None = None
    take_from: Number | None = Field(None, description="A place in the award's `names`, from 0.")

    def facts(self, state: State, actor: Actor) -> Facts:
        return {"names": [winner.name for winner in self._award(state).winners]}

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state, award = working.state, self._award(working.state)
        if self.seat is not None and self.take_from is not None:
            raise BadInput("bad_form", "Give an award to a seat or take it back, but not both.")
        if self.seat is not None:
            self._give(working, award, state.players_seat(self.seat))
        elif self.take_from is None:
            award.winners = []
            working.note(NoteKind.AWARD_TAKEN_BACK, text=award.title)
        elif self.take_from < len(award.winners):
            former = award.winners.pop(self.take_from)
            working.note(NoteKind.AWARD_TAKEN_FROM, text=award.title, choice=former.name)
        else:
            raise Refusal("not_awarded", "That player does not have the award.")
        state.own_awards = [each for each in state.own_awards if each.winners]

    def _award(self, state: State) -> Award:
        """The one with this title, or else a new one that nobody has."""
        awards = sorted(state.own_awards, key=lambda each: each.title != self.title)
        same = (each for each in awards if folded(each.title) == folded(self.title))
        return next(same, Award(title=self.title, winners=[]))

    def _give(self, working: WorkingCopy, award: Award, seat: Seat) -> None:
        state = working.state
        if not award.winners:
            if len(state.own_awards) >= MOST_OWN_AWARDS:
                most = f"A referee gives {MOST_OWN_AWARDS} awards at most."
                raise Refusal("too_many_awards", most)
            state.own_awards.append(award)
        if all(each.person != seat.person for each in award.winners):
            if len(award.winners) >= MOST_HOLDERS:
                raise Refusal("too_many_awards", f"At most {MOST_HOLDERS} players share an award.")
            holder = Holder(person=seat.person, name=state.person(seat).name)
            award.winners.append(deeds.winner(state, working.names, seat.id, holder))
        working.note(NoteKind.AWARDED, text=award.title, seat=seat.label())


class Release(Action):
    """Shows the result, the awards, and the replay of the whole war, to everyone.

    It overrules any report that is still open, and begins the ceremony.
    """

    type: Literal["release"] = "release"

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state = working.state
        if state.phase != "finished":
            raise Refusal("not_finished", "The results can be released after the last turn.")
        history = records.history(state, working.map.board)
        state.awards = deeds.awards(state, history, working.names)
        unsettled = left_open(state, working.map.board).open_reports()
        if not state.released:
            ceremony.begin(state, working.present(), first=True)
        state.released, state.announcements = True, {}
        working.note(NoteKind.RELEASED)
        working.note_events(Event(Kind.REPORT_OVERRULED, each.reporter) for each in unsettled)


class StepCeremony(Action):
    """Runs the ceremony by hand. Only its first playing holds the results back from pages."""

    type: Literal["step_ceremony"] = "step_ceremony"
    step: Literal["pause", "resume", "next", "back", "end", "again"]

    def facts(self, state: State, actor: Actor) -> Facts:
        return {"card": state.ceremony and state.ceremony.card}

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state, running, now = working.state, working.state.ceremony, working.present()
        if not state.released:
            raise Refusal("not_released", "The ceremony begins when the results are released.")
        working.note(NoteKind.CEREMONY_STEPPED, choice=self.step)
        if self.step == "again":
            ceremony.begin(state, now, first=bool(running and running.first))
        elif running:
            moves = {"next": 1, "back": -1, "end": ceremony.length(state)}.get(self.step, 0)
            runs = self.step == "resume" or (running.until and self.step != "pause")
            ceremony.turn_to(working, running.card + moves, now if runs else None)
