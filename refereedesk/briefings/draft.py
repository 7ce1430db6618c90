"""The captains' draft, which anyone may watch."""

from dataclasses import dataclass
from datetime import datetime

from campaigns.people import drafting, teams
from campaigns.state.lobby import PlayerRole
from campaigns.teams import fitting
from campaigns.teams.crowd import Candidate
from refereedesk.briefings.sources import Sources


@dataclass(frozen=True)
class Prospect:
    person: int
    name: str
    decks: list[str] | None
    """By name. Null is any."""
    wish: PlayerRole | None
    veteran: bool
    zone: str | None


@dataclass(frozen=True)
class Picked:
    player: Prospect
    by_the_desk: bool


@dataclass(frozen=True)
class DraftTeam:
    faction: str
    name: str
    on_the_map: bool
    """Otherwise it has no colour or emblem until the teams are seated."""
    captain: Prospect
    picks: list[Picked]


@dataclass(frozen=True)
class DraftBoard:
    teams: list[DraftTeam]
    picking: DraftTeam
    pickers_seats: list[str]
    picks: int
    until: datetime
    pool: list[Prospect]
    best: Prospect
    """Whom the desk picks if the captain is late."""


@dataclass(frozen=True)
class DraftChoices:
    """What a referee starts one from."""

    factions: dict[str, str]
    people: list[Prospect]


def draft_board(sources: Sources) -> DraftBoard | None:
    state, draft = sources.state, sources.state.draft
    if draft is None:
        return None
    people = {each.person: _prospect(sources, each) for each in teams.crowd(state)}
    names = teams.all_names(state, sources.map.file)
    drafted = [
        DraftTeam(
            faction=captain.faction,
            name=names.faction(captain.faction),
            on_the_map=any(each.id == captain.faction for each in sources.map.file.factions),
            captain=people[captain.person],
            picks=[Picked(people[p.person], p.by_the_desk) for p in draft.picks_of(captain)],
        )
        for captain in draft.captains
    ]
    picker = draft.picker
    return DraftBoard(
        teams=drafted,
        picking=drafted[draft.captains.index(picker)],
        pickers_seats=[seat.id for seat in state.seats.values() if seat.person == picker.person],
        picks=len(draft.picks),
        until=draft.until,
        pool=[people[each.person] for each in drafting.pool(state, draft)],
        best=people[drafting.best_pick(state, draft).person],
    )


def draft_choices(sources: Sources) -> DraftChoices | None:
    state, map_file = sources.state, sources.map.file
    if state.phase != "deploying" or state.draft or not state.lobby:
        return None
    names = fitting.faction_names(map_file, state.fit_map)
    factions = {each: names[each] for each in fitting.usual_factions(map_file, state.fit_map)}
    return DraftChoices(factions, [_prospect(sources, each) for each in teams.crowd(state)])


def _prospect(sources: Sources, each: Candidate) -> Prospect:
    names = fitting.faction_names(sources.map.file, sources.state.fit_map)
    decks = None if each.decks is None else sorted(names.get(deck, deck) for deck in each.decks)
    zone = sources.state.people[each.person].zone
    return Prospect(each.person, each.name, decks, each.wish, each.veteran, zone)
