"""Teams for a referee to look over. Nothing is stored until they are confirmed."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from campaigns.maps.factions import FACTIONS
from campaigns.maps.schema import Faction
from campaigns.people import teams
from campaigns.rules.errors import Refusal
from campaigns.rules.words import folded
from campaigns.teams import fitting, remarks
from campaigns.teams.crowd import Candidate, Place
from refereedesk.briefings.doubles import doubles
from refereedesk.briefings.lobby import unfair_map
from refereedesk.briefings.sources import Sources


@dataclass(frozen=True)
class Wishes:
    """What the referee has asked of the desk."""

    factions: int | None = None
    seed: int = 0
    borrowing: bool = False
    places: Sequence[Place] | None = None
    """Their own teams, in place of a new proposal."""
    columns: Sequence[str] = ()
    """The order in which their teams stand, by faction."""
    as_seated: bool = False


@dataclass(frozen=True)
class Member:
    person: int
    name: str
    place: str
    about: str
    borrows: bool


@dataclass(frozen=True)
class Team:
    faction: Faction
    roles: dict[str, list[Member]]


@dataclass(frozen=True)
class Proposal:
    teams: list[Team]
    left_out: list[Member]
    other_factions: list[Faction]
    places: list[dict[str, object]]
    faults: list[str]
    warnings: list[str]
    compromises: list[str]
    map_name: str
    """Empty if a new one will be drawn."""
    few_decks: bool
    """Lending decks would let more people lead an army."""
    seating: str


def proposal(sources: Sources, wishes: Wishes) -> Proposal:
    state, map_file = sources.state, sources.map.file
    if state.phase != "deploying":
        done = "Factions are given out" if sources.names.words.one_role else "Teams are made"
        raise Refusal("already_started", f"{done} before the start. Use People instead.")
    crowd, names = teams.crowd(state), teams.all_names(state, map_file)
    people, pattern = {each.person: each for each in crowd}, teams.pattern(state)
    for place in teams.places(state):
        people.setdefault(place.person, Candidate(place.person, "An unnamed badge"))
    given = teams.places(state) if wishes.as_seated else wishes.places
    if given is None:
        given = teams.propose(state, map_file, wishes.factions, wishes.seed, wishes.borrowing)
    places = [each for each in given if each.person in people and each.faction in names.factions]
    seated = sorted({place.faction for place in places})
    playing = [each for each in dict.fromkeys([*wishes.columns, *seated]) if each in seated]
    heraldry = FACTIONS | {faction.id: faction for faction in map_file.factions}
    same_map = not state.fit_map or set(playing) == {faction.id for faction in map_file.factions}
    warnings = [each.text for each in doubles(sources)]
    warnings += remarks.warnings(crowd, places, names, pattern)
    if same_map and fitting.is_unfair(map_file, playing):
        warnings.append(unfair_map(map_file.name, len(map_file.factions), len(playing)))
    borrowing = {place.person for place in remarks.borrowers(crowd, places, pattern)}

    def member(person: Candidate, faction: str = "", role: str = "") -> Member:
        decks = "" if person.decks is None else ", ".join(sorted(map(names.faction, person.decks)))
        about = [
            "" if person.decks is None else decks or "no deck",
            names.words.reword(f"wants {person.wish.title()}") if person.wish else "",
            "veteran" * person.veteran,
        ]
        borrows = person.person in borrowing
        place = faction and f"{faction}/{role}"
        return Member(person.person, person.name, place, " · ".join(filter(None, about)), borrows)

    def members(faction: str, role: str) -> list[Member]:
        own = (people[p.person] for p in places if (p.faction, p.role) == (faction, role))
        return [member(p, faction, role) for p in sorted(own, key=lambda p: folded(p.name))]

    placed = {place.person for place in places}
    return Proposal(
        teams=[
            Team(heraldry[f], {role: members(f, role) for role in pattern.roles}) for f in playing
        ],
        left_out=[member(each) for each in crowd if each.person not in placed],
        other_factions=[heraldry[faction] for faction in names.factions if faction not in playing],
        places=[asdict(place) for place in places],
        faults=list(remarks.faults(places, names, pattern)),
        warnings=warnings,
        compromises=list(remarks.compromises(crowd, places, names, pattern)),
        map_name=map_file.name if same_map else "",
        few_decks=wishes.places is None
        and not wishes.as_seated
        and _few_decks(sources, wishes, places),
        seating=state.seating(),
    )


def _few_decks(sources: Sources, wishes: Wishes, places: Sequence[Place]) -> bool:
    lent = teams.propose(sources.state, sources.map.file, wishes.factions, wishes.seed, True)
    with_loans, without = (sum(p.role == "warlord" for p in each) for each in (lent, places))
    return with_loans > without
