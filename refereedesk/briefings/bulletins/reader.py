"""How much of the war one channel may know."""

from dataclasses import replace
from functools import cached_property

from campaigns.maps.drawing.marks import Marks
from campaigns.rules.events import Event
from campaigns.rules.war import War
from campaigns.state.people import Role, Seat
from refereedesk.briefings import scores, story
from refereedesk.briefings.audience import eyes_of, is_known, sees_the_map
from refereedesk.briefings.bulletins.parts import Player
from refereedesk.briefings.marks import marks
from refereedesk.briefings.open_games import ShownOpenGame, open_games
from refereedesk.briefings.past_turns import past_turn
from refereedesk.briefings.public import ROOMS
from refereedesk.briefings.sight import MapSight, sight
from refereedesk.briefings.sources import Sources
from refereedesk.briefings.story import Teller
from refereedesk.briefings.tables import AnyTable, tables_for


class Reader:
    """It is briefed as a seat that nobody holds: a faction's Messenger, or the players' wall."""

    def __init__(self, sources: Sources, faction: str | None, for_people: bool = True) -> None:
        self.sources, self.state, self.names = sources, sources.state, sources.names
        self.faction, self.options = faction, self.state.settings.options
        role: Role = "messenger" if faction else "battle_room"
        self._seat = Seat(id="", role=role, faction=faction, person=0)
        self.in_neither_room = self.options.two_rooms and not faction
        """V1: all may read it, so it is told only what both rooms know."""
        self.rooms = () if self.in_neither_room else ROOMS[self._seat.role]
        self.sees_all = self.options.sight == "open" and not self.state.blanked
        self.eyes = eyes_of(self.state, self._seat)
        self.told_of_pacts = not self.options.two_rooms and sees_the_map(self.state, self._seat)
        self.for_people = for_people
        self.awaits_the_ceremony = for_people and self.state.keeps_the_ending
        """A chat is on the phones in the room, and waits as their pages do. A program does not."""

    @cached_property
    def sight(self) -> MapSight:
        return sight(self.sources, self._seat)

    def look_back_to(self, turn: int) -> None:
        """From now on it sees the map as that turn's bell left it."""
        if sees_the_map(self.state, self._seat):
            self.sight = past_turn(self.sources, turn, self.eyes, self.told_of_pacts)

    @property
    def last_turn(self) -> Teller | None:
        """Of the last bell, if it may see the map."""
        if not (sees_the_map(self.state, self._seat) and self.state.last_start):
            return None
        return story.of_the_last_bell(self.sources, self.eyes, self.told_of_pacts)

    @cached_property
    def war_with_known_pacts(self) -> War:
        known = (p for p in self.state.war.pacts if is_known(self.state, p, self.faction))
        return replace(self.state.war, pacts=tuple(known))

    @cached_property
    def tables(self) -> list[AnyTable]:
        return [] if self.in_neither_room else tables_for(self.sources, self._seat)

    @cached_property
    def open_games(self) -> list[ShownOpenGame]:
        """A faction's own, or all that the public may know of."""
        known = open_games(self.sources, self._seat)
        return [game for game in known if self.faction in (None, *game.factions)]

    @property
    def marks(self) -> Marks | None:
        seen = sees_the_map(self.state, self._seat) and self.state.phase != "deploying"
        return marks(self.state, self.sight) if seen and not self.awaits_the_ceremony else None

    @property
    def results(self) -> scores.Results | None:
        if self.awaits_the_ceremony or (self.options.two_rooms and not self.state.released):
            return None
        return scores.results(self.state, self.names, self.eyes)

    def owns(self, piece: str) -> bool:
        return piece in self.state.armies and self.state.armies[piece].faction == self.faction

    def was_at(self, event: Event) -> bool:
        return any(map(self.owns, event.armies))

    def is_a_side_in(self, event: Event) -> bool:
        return self.faction is not None and self.faction in (event.faction, event.other_faction)

    def player(self, seat: Seat | None) -> Player | None:
        """Whoever acts for that seat now, if a person does."""
        seat = seat and (self.state.stand_in(seat) or seat)
        if seat is None or seat.plays == "bot":
            return None
        first = min(self.state.held_with(seat), key=lambda each: each.role != "overlord")
        return Player(self.sources.name_of(first), self.state.person(seat).discord_id)
