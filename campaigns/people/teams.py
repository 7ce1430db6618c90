"""Making a campaign's teams afresh. Everyone keeps their code."""

from collections import Counter
from collections.abc import Mapping, Sequence

from campaigns.journal.entries import NoteKind
from campaigns.maps.factions import FACTIONS
from campaigns.maps.own_factions import with_own_heraldry
from campaigns.maps.reading import bundled_map
from campaigns.maps.schema import MapFile
from campaigns.people import seating
from campaigns.rules.narration import Names
from campaigns.state.document import State
from campaigns.state.lobby import PlayerRole, Profile
from campaigns.state.people import Seat
from campaigns.storage import campaign_maps
from campaigns.storage.working_copy import WorkingCopy
from campaigns.teams import fitting, solver
from campaigns.teams.crowd import TWO_ROOMS, Candidate, Field, Pattern, Place
from campaigns.teams.shapes import shapes


def all_names(state: State, map_file: MapFile) -> Names:
    """With the factions that a change of map may bring in."""
    return Names(factions=fitting.faction_names(map_file, state.fit_map), words=state.words())


def pattern(state: State) -> Pattern:
    people, options = state.settings.people, state.settings.options
    return Pattern(
        options.messengers,
        overlord_leads=people != "one_a_seat",
        alone=people == "one_a_faction",
        overlord_army=options.overlord_army,
        overlord_fills_in=not (options.two_rooms or options.messengers),
    )


def needs_decks(state: State) -> bool:
    """Battles are fought with the card game, and not with a table game or the event's own."""
    return state.settings.table_game is None and not state.settings.words.game


def places(state: State) -> list[Place]:
    """As people sit now. Whoever holds several seats has the place of the first."""
    found: dict[int, Place] = {}
    for seat in sorted(state.seats.values(), key=lambda s: (s.role != "overlord", s.number or 0)):
        if seat.faction and seat.role in solver.ROLES:
            found.setdefault(seat.person, Place(seat.person, seat.faction, seat.role))
    return list(found.values())


def crowd(state: State) -> tuple[Candidate, ...]:
    """The guests who are present, and the players who have a name."""
    seated = {place.person: place for place in places(state)}
    found = []
    for number, person in state.people.items():
        place = seated.get(number)
        profile = person.profile or (_as_seated(place) if place and person.name else None)
        if profile and (profile.present or place):
            matter = profile.decks is not None and needs_decks(state)
            decks = frozenset(profile.decks or ()) if matter else None
            found.append(Candidate(number, person.name, decks, profile.wish, profile.veteran))
    return tuple(found)


def _as_seated(place: Place) -> Profile:
    """Someone whom a referee or a roster seated is taken to have chosen that seat."""
    return Profile(decks=[place.faction], wish=place.role)


def propose(
    state: State, map_file: MapFile, factions: int | None, seed: int = 0, borrowing: bool = False
) -> Sequence[Place]:
    people = crowd(state)
    field = fitting.field(map_file, state.fit_map, people)
    if (chosen := _factions_chosen(state, len(people))) and factions in (None, chosen):
        factions, field = chosen, Field(tuple(state.factions))
    return solver.make_teams(people, field, factions, seed, borrowing, pattern(state))


def _factions_chosen(state: State, people: int) -> int | None:
    """How many the event was made with, unless that was left alone or the crowd does not fit it."""
    chosen, made = len(state.factions), state.lobby and state.lobby.teams_made
    if pattern(state) == TWO_ROOMS or made or chosen == len(bundled_map().factions):
        return None
    return chosen if shapes(people, [chosen], pattern(state)) else None


def map_for(state: State, map_file: MapFile, new: Sequence[Place]) -> MapFile:
    if not state.fit_map:
        return map_file
    factions = dict.fromkeys(place.faction for place in new)
    return fitting.fair_map(map_file, factions, armies_each(state, new))


def armies_each(state: State, new: Sequence[Place]) -> int:
    """As many as the largest team has fighters. Overlords who lead armies keep today's number."""
    warlords = Counter(place.faction for place in new if place.role == "warlord")
    most = max(warlords.values(), default=0)
    if not pattern(state).overlord_leads:
        return most
    return max(most + 1, *Counter(seat.faction for seat in state.warlords()).values())


def change_map(working: WorkingCopy, map_file: MapFile) -> None:
    """The caller sees to it that the factions are the new map's."""
    digest, state = campaign_maps.keep(map_file), working.state
    if digest != working.map.digest:
        working.map = campaign_maps.load(digest)
        state.placements, state.kept = {}, {}


def factions_on(map_file: MapFile, playing: Sequence[str]) -> dict[str, str]:
    """What each team's faction becomes on that map. One that it lacks takes another."""
    known = [*map_file.fairest(len(playing)), *(faction.id for faction in map_file.factions)]
    free = (faction for faction in dict.fromkeys(known) if faction not in playing)
    return {faction: faction if faction in known else next(free) for faction in playing}


def move_heraldry(state: State, map_file: MapFile, becomes: Mapping[str, str]) -> MapFile:
    """Each team takes its own along, whichever faction it becomes. Gives the map that shows it."""
    idle = {f: own for f, own in state.heraldry.items() if f not in (*becomes, *becomes.values())}
    state.heraldry = idle | {becomes[f]: own for f, own in state.heraldry.items() if f in becomes}
    shown = {f.id: state.heraldry[f.id] for f in map_file.factions if f.id in state.heraldry}
    return with_own_heraldry(map_file, shown) if shown else map_file


def make(working: WorkingCopy, new: Sequence[Place], map_file: MapFile) -> None:
    """Seats these teams on that map, and journals it."""
    state = working.state
    change_map(working, map_file)
    seat(state, new)
    if state.lobby:
        state.lobby.teams_made = True
    working.note(NoteKind.TEAMS_MADE, number=len(state.factions), text=map_file.name)
    for taken in (each for each in state.seats.values() if each.faction):
        if name := state.person(taken).name:
            working.note(NoteKind.SEATED, seat=taken.label(), text=name)


def seat(state: State, new: Sequence[Place], fewest_armies: int = 0) -> None:
    """Replaces every team. Anyone with a name who is left out becomes a guest."""
    held = {each.person: each for each in state.seats.values() if each.faction or each.is_guest}
    late = {each.person for each in state.warlords() if seating.is_late(state, each)}
    for place in places(state):
        person = state.people[place.person]
        if person.name and person.profile is None:
            person.profile = _as_seated(place)
    armies = max(armies_each(state, new), fewest_armies)
    state.seats = {key: each for key, each in state.seats.items() if not each.faction}
    state.armies, state.factions = {}, sorted({place.faction for place in new})
    for place in sorted(new, key=lambda each: _seating_order(each, held[each.person])):
        taken = seating.add_player(state, place.faction, place.role, place.person)
        taken.plays = held[place.person].plays
        seating.set_late(state, taken, place.person in late)
        if place.role == "overlord" and pattern(state).overlord_leads:
            _also_take(state, taken, "warlord")
    for faction in state.factions:
        _fill(state, faction, armies)
    state.placements = {a: at for a, at in state.placements.items() if a in state.armies}
    state.stances, state.relations, state.calls, state.call_messages = {}, {}, {}, {}
    seating.forget_unseated(state)


def _fill(state: State, faction: str, armies: int) -> None:
    """Gives the seats that nobody came for to those who did."""
    options, overlord = state.settings.options, state.overlord(faction)
    if options.messengers and seating.messenger_id(faction) not in state.seats:
        _also_take(state, overlord, "messenger")
    if pattern(state) != TWO_ROOMS:
        warlords = [seat for seat in state.warlords() if seat.faction == faction]
        for _ in range(armies - len(warlords)):
            _also_take(state, warlords[0] if options.two_rooms else overlord, "warlord")
    seating.fit_team_to_options(state, faction)


def _also_take(state: State, held: Seat, role: PlayerRole) -> None:
    seating.add_player(state, held.faction or "", role, held.person).plays = held.plays


def _seating_order(place: Place, before: Seat) -> tuple[str, int, bool, int]:
    """Those who stay in their team and role keep their order in it."""
    moves = (before.faction, before.role) != (place.faction, place.role)
    return place.faction, solver.ROLES.index(place.role), moves, before.number or 0


def stock_map(state: State, present: MapFile) -> MapFile:
    """A fair map for as many factions as play, and as far as it can be, for those very ones."""
    factions = sorted(FACTIONS, key=lambda faction: faction not in state.factions)
    armies = max(len(state.armies_of(faction)) for faction in state.factions)
    start = present if state.fit_map else bundled_map()
    return fitting.fair_map(start, factions[: len(state.factions)], armies)


def further_factions(state: State, map_file: MapFile) -> dict[str, str]:
    """The names of those that the map lacks, and that one drawn in its place could have."""
    if state.phase != "deploying" or not FACTIONS.keys() >= set(state.factions):
        return {}
    on_it = {faction.id for faction in map_file.factions}
    return {key: faction.name for key, faction in FACTIONS.items() if key not in on_it}
