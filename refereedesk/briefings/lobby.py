"""What a guest is told, what the door is told, and what a referee knows of the guests."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from campaigns.people import guests, seating, teams
from campaigns.rules.errors import UnknownCode
from campaigns.rules.vocabulary import Words
from campaigns.rules.words import counted, folded
from campaigns.state.document import State
from campaigns.state.lobby import PlayerRole, Plays, Profile
from campaigns.state.people import Seat
from campaigns.storage import store
from campaigns.storage.campaign_maps import CampaignMap
from campaigns.teams import fitting, remarks
from refereedesk.briefings.doubles import PersonTag, named_like
from refereedesk.briefings.sources import Part, Sources

MOST_OFFERS = 3


@dataclass(frozen=True)
class Wish:
    role: PlayerRole
    title: str
    meaning: str


@dataclass(frozen=True)
class Questions:
    """What a guest is asked."""

    decks: dict[str, str]
    """The factions to ask about. There are none where battles need no decks."""
    wishes: list[Wish]
    """There are none where each player holds a whole faction."""
    from_afar: bool
    """Turns are long, so people are likely to be in different places."""


@dataclass(frozen=True)
class Entrance:
    """All that the lobby's code shows."""

    name: str
    open: bool
    questions: Questions
    signed_up: list[str]
    """The names on the sign-up sheet that nobody has claimed."""
    words: Words


@dataclass(frozen=True)
class GuestProfile(Part):
    decks: list[str] | None
    """By name. Null is any."""
    deck_ids: list[str]
    wish: PlayerRole | None
    veteran: bool
    discord_id: str | None
    zone: str | None
    request: int | None
    """While they wait to be known again: the number by which a referee tells them from another."""


@dataclass(frozen=True)
class Offer:
    """The fields of a `seat_guest`, and what it would do."""

    text: str
    seat: str | None = None
    faction: str | None = None
    role: str = "warlord"
    only_this_seat: bool = False


@dataclass(frozen=True)
class GuestRow:
    id: str
    person: int
    name: str
    decks: list[str] | None
    deck_ids: list[str]
    wish: PlayerRole | None
    veteran: bool
    discord_id: str | None
    zone: str | None
    present: bool
    plays: Plays
    returning: bool
    may_be: list[PersonTag]
    """If they say that they have been here before: those whose name is like theirs."""
    offers: list[Offer]
    """Once there are teams: where they would help most, first."""


def entrance(campaign: str, code: str) -> Entrance:
    loaded = store.load(campaign)
    state = loaded.state
    if state.lobby is None or state.lobby.code != code:
        raise UnknownCode
    is_open = state.lobby.open and state.phase != "finished"
    unclaimed = (each for each in state.people.values() if each.profile and each.profile.from_sheet)
    signed_up = sorted((each.name for each in unclaimed), key=folded)
    asked = questions(Sources(state, loaded.map))
    return Entrance(state.name, is_open, asked, signed_up, state.words())


def has_a_namesake(campaign: str, name: str, request_id: str) -> bool:
    """Among those whose place cannot be taken by name. The walls show their names anyway."""
    state = store.load(campaign).state
    people = [] if guests.joined_by(state, request_id) else state.people.values()
    same = [each for each in people if each.name and folded(each.name) == folded(name)]
    return bool(same) and not any(each.profile and each.profile.from_sheet for each in same)


def questions(sources: Sources) -> Questions:
    state = sources.state
    decks = decks_to_ask_about(state, sources.map)
    return Questions(decks, _wishes(state), from_afar=not state.settings.in_one_sitting)


def _wishes(state: State) -> list[Wish]:
    options, pattern, say = state.settings.options, teams.pattern(state), state.words().reword
    meanings: dict[PlayerRole, str] = {
        "warlord": "Lead an army, and fight its battles",
        "overlord": "Watch the map, and "
        + ("give the orders" if options.orders_from == "overlord" else "make the plan"),
        "messenger": "Run between the rooms" if options.two_rooms else "Carry the team's messages",
    }
    offered = [role for role in meanings if role in pattern.roles and not pattern.alone]
    return [Wish(role, say(role.title()), say(meanings[role])) for role in offered]


def decks_to_ask_about(state: State, campaign_map: CampaignMap) -> dict[str, str]:
    names = fitting.faction_names(campaign_map.file, state.fit_map)
    usual = fitting.usual_factions(campaign_map.file, state.fit_map)
    return {faction: names[faction] for faction in usual} if teams.needs_decks(state) else {}


def guest_profile(sources: Sources, seat: Seat) -> GuestProfile:
    person = sources.state.person(seat)
    profile = person.profile or Profile()
    decks, request = _deck_names(sources, profile), seat.person if profile.returning else None
    return GuestProfile(
        decks,
        profile.decks or [],
        profile.wish,
        profile.veteran,
        person.discord_id,
        person.zone,
        request,
    )


def guest_rows(sources: Sources) -> list[GuestRow]:
    state, rows = sources.state, []
    has_teams = state.phase != "deploying" or (state.lobby and state.lobby.teams_made)
    for seat in state.guests():
        person = state.person(seat)
        profile = person.profile or Profile()
        seatable = has_teams and profile.present and state.phase != "finished"
        offers = _offers(sources, profile) if seatable else iter(())
        rows.append(
            GuestRow(
                id=seat.id,
                person=seat.person,
                name=person.name,
                decks=_deck_names(sources, profile),
                deck_ids=profile.decks or [],
                wish=profile.wish,
                veteran=profile.veteran,
                discord_id=person.discord_id,
                zone=person.zone,
                present=profile.present,
                plays=seat.plays,
                returning=profile.returning,
                may_be=named_like(sources, seat.person) if profile.returning else [],
                offers=list(islice(offers, MOST_OFFERS)),
            )
        )
    return sorted(rows, key=lambda row: (folded(row.name), row.person))


def line_up_warnings(sources: Sources) -> list[str]:
    state, map_file = sources.state, sources.map.file
    if state.phase != "deploying":
        return []
    crowd, places, names = teams.crowd(state), teams.places(state), sources.names
    leading = {seat.person for seat in state.seats.values() if state.commanded_by(seat)}
    leaders = [replace(place, role="warlord") for place in places if place.person in leading]
    found = list(remarks.borrowed_decks(crowd, leaders, names, teams.pattern(state)))
    found += remarks.uneven(Counter(seat.faction or "" for seat in state.warlords()), names)
    if fitting.is_unfair(map_file, state.factions):
        found.append(unfair_map(map_file.name, len(map_file.factions), len(state.factions)))
    return found


def unfair_map(name: str, made_for: int, playing: int) -> str:
    return f"{name} is made for {made_for} factions. With these {playing} it may be unfair."


def _deck_names(sources: Sources, profile: Profile) -> list[str] | None:
    if profile.decks is None or not teams.needs_decks(sources.state):
        return None
    names = teams.all_names(sources.state, sources.map.file)
    return [names.faction(deck) for deck in profile.decks]


def _offers(sources: Sources, profile: Profile) -> Iterator[Offer]:
    """An empty seat, a team short of armies, and then one short of Messengers.

    Someone who wants to be a Warlord, and has a deck, is offered every army before those.
    """
    state, names = sources.state, sources.names
    playing = state.scored_factions()
    seats = [seat for seat in state.seats.values() if seat.faction in playing]
    any_deck = profile.decks is None or not teams.needs_decks(state)
    decks = playing if any_deck else [f for f in playing if f in (profile.decks or ())]
    leading = {seat.person for seat in seats if state.commanded_by(seat)}
    empty = [
        s for s in seats if _is_empty(state, s) and (s.person not in leading or s.faction in decks)
    ]
    wants_an_army = profile.wish == "warlord" and bool(decks)
    later = [seat for seat in empty if wants_an_army and seat.person not in leading]
    yield from (_empty_seat(sources, seat) for seat in empty if seat not in later)
    armies, say = Counter(s.faction for s in seats if s.role == "warlord"), names.words.reword
    job = say("A new army" if names.words.one_role else "Warlord")
    for faction in sorted(decks, key=armies.__getitem__):
        if short := max(armies.values()) - armies[faction]:
            lack = say(counted(short, "army", "armies"))
            text = f"{job} for {names.faction(faction)}, {lack} short"
            yield Offer(text, faction=faction)
    yield from _second_armies(sources, [seat for seat in seats if seat.faction in decks])
    if wants_an_army:
        level = (faction for faction in decks if armies[faction] == max(armies.values()))
        for faction in islice(level, MOST_OFFERS - 1):
            text = f"{job} for {names.faction(faction)}, {say('with one army more')}"
            yield Offer(text, faction=faction)
    yield from (_empty_seat(sources, seat) for seat in later)
    if state.settings.options.messengers:
        yield from _as_messenger(sources, playing, seats)


def _empty_seat(sources: Sources, seat: Seat) -> Offer:
    text = f"Take the empty seat of {seat.title(sources.names)}"
    return Offer(text, seat.id, only_this_seat=seat.role != "overlord")


def _second_armies(sources: Sources, seats: list[Seat]) -> Iterator[Offer]:
    """From those who hold the most seats, their last."""
    held = Counter(seat.person for seat in seats if seat.role != "messenger")
    last = {seat.person: seat for seat in seats if seat.role == "warlord" and held[seat.person] > 1}
    for person in sorted(last, key=lambda each: -held[each]):
        text = f"Lead {last[person].title(sources.names)}, whose player holds other seats"
        yield Offer(text, last[person].id, only_this_seat=True)


def _as_messenger(sources: Sources, playing: Sequence[str], seats: list[Seat]) -> Iterator[Offer]:
    state, names, role = sources.state, sources.names, sources.names.words.reword("Messenger")
    for faction in playing:
        messenger = state.seats[seating.messenger_id(faction)]
        if messenger.person == state.seats[seating.overlord_id(faction)].person:
            text = f"{role} for {names.faction(faction)}, who have none"
            yield Offer(text, messenger.id, only_this_seat=True)
    messengers = Counter(seat.faction for seat in seats if seat.role == "messenger")
    fewest = min(playing, key=messengers.__getitem__)
    yield Offer(f"Another {role} for {names.faction(fewest)}", faction=fewest, role="messenger")


def _is_empty(state: State, seat: Seat) -> bool:
    """Names are optional in an event without a lobby, so there a seat with none may be taken."""
    nameless = state.lobby and state.lobby.teams_made and not state.person(seat).name
    armies = [] if state.phase == "deploying" else state.commanded_by(seat)
    withdrawn = any(army.id not in state.war.armies for army in armies)
    return bool(nameless or withdrawn or seat.plays == "bot" or seating.is_late(state, seat))
