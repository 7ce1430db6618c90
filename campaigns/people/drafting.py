"""A captains' draft: who is left, whom the desk would pick, and the teams that it ends in."""

from collections.abc import Iterator

from campaigns.journal.entries import NoteKind
from campaigns.limits import MAX_ARMIES
from campaigns.people import garrisons, teams
from campaigns.rules.errors import Refusal
from campaigns.state.document import State
from campaigns.state.draft import Draft, Member
from campaigns.storage.working_copy import WorkingCopy
from campaigns.teams.crowd import Candidate, Place
from campaigns.teams.shapes import shapes


def running(state: State) -> Draft:
    if state.draft is None:
        raise Refusal("no_draft", "No draft is running.")
    return state.draft


def under_way() -> Refusal:
    return Refusal("draft_running", "That would upset the draft. Finish or cancel it first.")


def pool(state: State, draft: Draft) -> list[Candidate]:
    taken = {member.person for member in (*draft.captains, *draft.picks)}
    return [each for each in teams.crowd(state) if each.person not in taken]


def best_pick(state: State, draft: Draft) -> Candidate:
    """Someone with the faction's deck, then a veteran, then whoever signed up first."""
    faction = draft.picker.faction
    return min(pool(state, draft), key=lambda c: (not c.has_deck(faction), not c.veteran, c.person))


def pick(working: WorkingCopy, draft: Draft, chosen: Candidate | None) -> None:
    """With nobody chosen, the desk chooses."""
    state, faction, by_the_desk = working.state, draft.picker.faction, chosen is None
    chosen = chosen or best_pick(state, draft)
    draft.picks.append(Member(person=chosen.person, faction=faction, by_the_desk=by_the_desk))
    draft.restart_clock(working.present())
    team = teams.all_names(state, working.map.file).faction(faction)
    kind = NoteKind.PICKED_BY_THE_DESK if by_the_desk else NoteKind.PICKED
    working.note(kind, text=chosen.name, choice=team)


def pick_if_late(working: WorkingCopy) -> None:
    """One pick at a time, so the next captain always has their whole time."""
    draft = working.state.draft
    if draft and draft.until <= working.now:
        working.begin_entry("late_pick")
        pick(working, draft, None)
        follow(working)


def follow(working: WorkingCopy) -> None:
    """After any action: drops those who have left, and seats the teams once picking is over."""
    state, draft = working.state, working.state.draft
    if draft is None:
        return
    picker, here = draft.picker, {each.person for each in teams.crowd(state)}
    captains = {captain.person for captain in draft.captains}
    staying = (each for each in draft.picks if each.person in here - captains)
    draft.picks = list({each.person: each for each in staying}.values())
    factions = teams.all_names(state, working.map.file).factions
    on_the_map = all(captain.faction in factions for captain in draft.captains)
    all_lead = len(captains & here) == len(draft.captains)
    if not (state.phase == "deploying" and on_the_map and all_lead and has_enough(state, draft)):
        raise under_way()
    if draft.picker != picker:
        draft.restart_clock(working.present())
    pattern = teams.pattern(state)
    full = not pattern.spare_messengers and draft.round >= MAX_ARMIES - pattern.overlord_leads
    if full or not pool(state, draft):
        _finish(working, draft)


def has_enough(state: State, draft: Draft) -> bool:
    fewest = teams.pattern(state).fewest_warlords
    short = sum(max(0, fewest - len(draft.picks_of(captain))) for captain in draft.captains)
    return short <= len(pool(state, draft))


def _finish(working: WorkingCopy, draft: Draft) -> None:
    state, places = working.state, list(_places(working.state, draft))
    state.draft, before = None, (working.map, list(state.factions))
    teams.make(working, places, teams.map_for(state, working.map.file, places))
    if (working.map, state.factions) != before:
        garrisons.follow_the_field(working)


def _places(state: State, draft: Draft) -> Iterator[Place]:
    """Messengers are those who have no deck, then those who asked, and then the last picks."""
    pattern, crowd = teams.pattern(state), {each.person: each for each in teams.crowd(state)}
    warlords = MAX_ARMIES - pattern.overlord_leads
    if pattern.spare_messengers:
        warlords = shapes(len(crowd), [len(draft.captains)], pattern)[0].warlords
    for captain in draft.captains:
        faction = captain.faction
        yield Place(captain.person, faction, "overlord")
        team = [crowd[each.person] for each in draft.picks_of(captain)]
        team.sort(key=lambda each: (not each.has_deck(faction), each.wish == "messenger"))
        yield from (Place(each.person, faction, "warlord") for each in team[:warlords])
        if pattern.messengers:
            yield from (Place(each.person, faction, "messenger") for each in team[warlords:])
