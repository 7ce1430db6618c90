"""A person's own affairs: their calendar, how they are reached, and who could stand in."""

import hmac
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime

from django.utils import timezone

from campaigns.clock import calendar
from campaigns.rules.errors import UnknownCode
from campaigns.rules.war import Battle
from campaigns.rules.words import listed
from campaigns.state.document import State
from campaigns.state.people import Person, Seat
from campaigns.storage import records, store
from refereedesk.briefings import battle_cards
from refereedesk.briefings.game_times import planned_game
from refereedesk.briefings.open_games import open_games
from refereedesk.briefings.sources import Sources


@dataclass(frozen=True)
class Appointment:
    id: str
    version: int
    title: str
    at: datetime | date
    is_game: bool = False
    tentative: bool = False
    about: str = ""


@dataclass(frozen=True)
class Diary:
    campaign: str
    name: str
    appointments: list[Appointment]
    """Never empty, which a calendar may not be."""


@dataclass(frozen=True)
class OwnAffairs:
    feed_key: str
    discord_id: str
    zone: str
    stand_ins: dict[str, str]
    """The names of the team-mates who may, by one of their seats."""


def feed_key(state: State, person: Person) -> str:
    """It tells nothing of the code that it is made from, and changes with it."""
    return hmac.digest(state.seed.encode(), f"feed {person.code}".encode(), "sha256").hex()[:32]


def diary_by_key(campaign: str, key: str) -> Diary:
    loaded = store.load(campaign)
    state = loaded.state
    for seat in state.seats.values():
        if hmac.compare_digest(feed_key(state, state.person(seat)), key):
            return diary(Sources(state, loaded.map), seat)
    raise UnknownCode


def diary(sources: Sources, seat: Seat) -> Diary:
    state = sources.state
    own = [battle for battle in state.war.battles if _plays_in(state, seat, battle)]
    to_play = [f"{_title(sources, b)}\n{card}" for b in own if (card := _card(sources, seat, b))]
    to_play += _open_game(sources, seat)
    this_bell, about = f"bell-{state.turn.number}", "\n\n".join(to_play)
    bells = [replace(b, about=about) if b.id == this_bell else b for b in _bells(state)]
    return Diary(state.id, state.name, [*bells, *_games(sources, seat, own)])


def _bells(state: State) -> list[Appointment]:
    now, under_way = timezone.now(), state.phase != "deploying" and not state.practice
    # A bell that rings early is not counted as moved until another turn opens.
    version = 2 * state.bells_moved + (state.phase != "open")
    firm = (_past_bells(state) if under_way else {}) | calendar.bells(state)
    unless = " (the clock is paused)" if under_way else " (the war has not started)"
    bells = [
        Appointment(
            f"bell-{turn}",
            version,
            f"{state.name}: turn {turn} ends{'' if turn in firm else unless}",
            at,
            tentative=turn not in firm,
        )
        for turn, at in (firm | calendar.tentative_bells(state, now)).items()
    ]
    title = f"{state.name} has not started yet"
    return bells or [Appointment("start", version, title, now.date(), tentative=True)]


def _past_bells(state: State) -> dict[int, datetime]:
    """A turn that was played again after a rewind has its latest."""
    rung = records.journal(state.id).filter(kind="bell", turn__lt=state.turn.number)
    return dict(rung.order_by("turn", "number").values_list("turn", "at"))


def _games(sources: Sources, seat: Seat, battles: list[Battle]) -> Iterator[Appointment]:
    for battle in battles:
        planned = planned_game(sources.state, battle)
        if planned and planned.agreed:
            game = f"game-{battle.first_turn}-{battle.id}"
            title = f"{sources.state.name}: {_title(sources, battle)}"
            about = _card(sources, seat, battle)
            yield Appointment(game, planned.changes, title, planned.at, is_game=True, about=about)


def _title(sources: Sources, battle: Battle) -> str:
    state, names = sources.state, sources.names
    placeless = state.settings.options.two_rooms or state.blanked
    place = "" if placeless else f" in {names.province(battle.province)}"
    return listed([names.army(army) for army in battle.armies], 6) + place


def _card(sources: Sources, seat: Seat, battle: Battle) -> str:
    """A referee's feed is read with no look, so it has the totals alone."""
    eyes = (seat.faction or "") if sources.state.settings.options.sight == "fog" else None
    card = battle_cards.battle_card(sources, battle.province, eyes)
    return "\n".join(battle_cards.in_words(sources, card)) if card else ""


def _open_game(sources: Sources, seat: Seat) -> Iterator[str]:
    for game in open_games(sources, seat):
        if seat.faction and seat.faction in game.factions:
            title = f"An open game with {sources.names.faction(game.rival_of(seat.faction))}"
            yield "\n".join([title, *map(battle_cards.side_in_words, game.sides)])


def _plays_in(state: State, seat: Seat, battle: Battle) -> bool:
    if seat.role == "referee":
        return any(p in state.garrisons and not state.garrisons_player(p) for p in battle.armies)
    seats = *state.held_with(seat), *state.seats_left_to([seat.person])
    return any(piece in battle.armies for each in seats for piece in state.played_by(each))


def own_affairs(sources: Sources, seat: Seat) -> OwnAffairs:
    state, person = sources.state, sources.state.person(seat)
    mates: dict[int, Seat] = {}
    for mate in state.seats.values() if seat.faction else ():
        present = mate.plays != "bot" and state.person(mate).absence is None
        if mate.person != seat.person and present and state.may_stand_in(mate, seat):
            mates.setdefault(mate.person, mate)
    names = {mate.id: sources.name_of(mate) for mate in mates.values()}
    return OwnAffairs(feed_key(state, person), person.discord_id or "", person.zone or "", names)
