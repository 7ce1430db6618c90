"""A captains' draft, in place of making teams."""

from typing import ClassVar, Literal

from pydantic import Field

from campaigns.actions.base import Action, Actor, Facts, PlayerAction
from campaigns.journal.entries import NoteKind
from campaigns.limits import MAX_FACTIONS, Id, Number, TurnSeconds
from campaigns.people import drafting, teams
from campaigns.rules.errors import BadInput, Refusal
from campaigns.state.document import State
from campaigns.state.draft import Draft, Member
from campaigns.state.people import Role
from campaigns.storage.working_copy import WorkingCopy


class StartDraft(Action):
    """The captains pick in snake order, and become the Overlords of their teams."""

    type: Literal["start_draft"] = "start_draft"
    captains: dict[Id, Number | None] = Field(
        max_length=2 * MAX_FACTIONS,
        description="By faction, in the order of the first round, a `person` who is present. A"
        " faction with null does not play.",
    )
    seconds: TurnSeconds = Field(120, description="For each pick. Then the desk makes it.")

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("deploying")
        state = working.state
        if state.draft:
            raise Refusal("draft_running", "A draft is running already.")
        draft = Draft(captains=self._captains(working), seconds=self.seconds, until=working.now)
        if not drafting.pool(state, draft) or not drafting.has_enough(state, draft):
            raise Refusal("too_few_people", "Too few are left to pick. Name fewer captains.")
        draft.restart_clock(working.present())
        state.draft = draft
        working.note(NoteKind.DRAFT_BEGUN, number=len(draft.captains))

    def _captains(self, working: WorkingCopy) -> list[Member]:
        named = {faction: each for faction, each in self.captains.items() if each is not None}
        known = teams.all_names(working.state, working.map.file).factions
        if unknown := named.keys() - known.keys():
            raise BadInput("unknown_faction", f"This map has no faction '{min(unknown)}'.")
        if not 2 <= len(named) <= MAX_FACTIONS:
            raise BadInput("bad_teams", f"Name 2 to {MAX_FACTIONS} captains.")
        if len(set(named.values())) < len(named):
            raise BadInput("repeated_person", "Someone is the captain of two factions.")
        if set(named.values()) - {each.person for each in teams.crowd(working.state)}:
            raise Refusal("unknown_person", "One of those captains is not here. Look again.")
        return [Member(person=person, faction=faction) for faction, person in named.items()]


class DraftAction(Action):
    def facts(self, state: State, actor: Actor) -> Facts:
        return {"picks": state.draft and len(state.draft.picks)}


class PickPlayer(DraftAction, PlayerAction):
    """From the captain whose pick it is, or from a referee for them. The last seats the teams."""

    roles: ClassVar[tuple[Role, ...]] = ("guest", "overlord", "messenger", "warlord", "referee")
    type: Literal["pick_player"] = "pick_player"
    person: Number | None = Field(
        None, description="From the draft's `pool`. Null is the desk's pick."
    )

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state, draft = working.state, drafting.running(working.state)
        if actor.seat.role != "referee" and actor.seat.person != draft.picker.person:
            picker = state.people[draft.picker.person].name
            refusal = Refusal("not_your_pick", f"It is not your pick. {picker} is picking.")
            refusal.has_own_words = True
            raise refusal
        left = {each.person: each for each in drafting.pool(state, draft)}
        if self.person is not None and self.person not in left:
            raise Refusal("not_in_the_pool", "That player has been picked, or has left.")
        drafting.pick(working, draft, None if self.person is None else left[self.person])


class TakeBackPick(DraftAction):
    """The last one. Its captain picks again."""

    type: Literal["take_back_pick"] = "take_back_pick"

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        draft = drafting.running(working.state)
        if not draft.picks:
            raise Refusal("no_pick", "Nobody has been picked yet.")
        taken_back = working.state.people[draft.picks.pop().person]
        draft.restart_clock(working.present())
        working.note(NoteKind.PICK_TAKEN_BACK, text=taken_back.name)


class CancelDraft(Action):
    """Everyone stays where they were before it."""

    type: Literal["cancel_draft"] = "cancel_draft"

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        drafting.running(working.state)
        working.state.draft = None
        working.note(NoteKind.DRAFT_CANCELLED)
