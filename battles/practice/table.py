"""A practice table's stored document, and what is done with its places."""

from datetime import datetime
from typing import Literal

from battles.games.catalogue import game_named
from battles.games.devices import Device
from battles.games.match import Match
from campaigns import seeds
from campaigns.documents import Reader, Stored
from campaigns.limits import ActionId, Input, Number, OptionalName
from campaigns.rules.errors import BadInput, Forbidden, Refusal


class Place(Stored):
    name: str = ""
    device: str | None = None
    bot: bool = False
    last_match: str | None = None
    """The finished game that it still shows, although another player has begun the next."""


class Practice(Stored):
    format: Literal[2] = 2
    id: str
    game: str
    places: list[Place]
    match: str | None = None
    games_begun: int = 0
    answered: dict[str, str] = {}
    """A digest of each recent action by its id, so that sending one again is safe."""

    def device(self, device: str) -> Device:
        return Device(device, tuple(n for n, p in enumerate(self.places) if p.device == device))

    def places_of(self, device: str) -> list[Place]:
        return [place for place in self.places if place.device == device]

    def bots(self) -> list[int]:
        return [number for number, place in enumerate(self.places) if place.bot]

    def seat(self, number: int, device: str, name: str = "", bot: bool = False) -> None:
        if number >= len(self.places):
            raise BadInput("unknown_place", f"This table has {len(self.places)} places.")
        if self.places[number].device:
            raise Refusal("place_taken", "Someone has just taken that place.")
        self.places[number] = Place(device=f"bot-{number}" if bot else device, bot=bot)
        self.rename(number, name)

    def rename(self, number: int, name: str) -> None:
        place = self.places[number]
        name = name or f"{'Bot' if place.bot else 'Player'} {number + 1}"
        taken = any(other.name == name for other in self.places if other is not place)
        place.name = f"{name} ({number + 1})" if taken else name
        if self.match:
            match = Match.read(self.match)
            match.names[number] = place.name
            self.match = match.stored()

    def put_last_match_away(self, device: str) -> None:
        for place in self.places_of(device):
            place.last_match = None

    def begin_if_full(self, now: datetime) -> None:
        if self.match is None and all(place.device for place in self.places):
            names = [place.name for place in self.places]
            self.match = Match.begin(game_named(self.game), names, seeds.fresh(), now).stored()
            self.games_begun += 1


PRACTICE = Reader("practice table", Practice, [lambda format_1: format_1])


class Sit(Input):
    """Takes a free place, or gives it to a bot. A device in several places is a shared tablet."""

    id: ActionId
    type: Literal["sit"] = "sit"
    place: Number
    name: OptionalName | None = None
    bot: bool = False

    def at(self, table: Practice, device: str, now: datetime) -> None:
        if self.bot and not table.device(device).sides:
            raise Forbidden("not_your_side", "Take a place yourself before you add a bot.")
        table.seat(self.place, device, "" if self.bot else self.name or "", self.bot)
        table.put_last_match_away(device)
        table.begin_if_full(now)


class Rename(Input):
    """Names the player in one of this device's places."""

    id: ActionId
    type: Literal["rename"] = "rename"
    place: Number
    name: OptionalName | None = None

    def at(self, table: Practice, device: str, now: datetime) -> None:
        table.rename(table.device(device).side(self.place), self.name or "")


class Leave(Input):
    """Frees one of this device's places. Whoever takes it plays on from there."""

    id: ActionId
    type: Literal["leave"] = "leave"
    place: Number

    def at(self, table: Practice, device: str, now: datetime) -> None:
        table.places[table.device(device).side(self.place)] = Place()


class PlayAgain(Input):
    """Begins the next game, or joins it. Each other device shows the last one until it does."""

    id: ActionId
    type: Literal["play_again"] = "play_again"

    def at(self, table: Practice, device: str, now: datetime) -> None:
        own = table.places[table.device(device).side(None)]
        if own.last_match is None:
            if table.match is None or not Match.read(table.match).outcome():
                raise Refusal("game_running", "This game is not over yet.")
            for place in table.places:
                place.last_match = table.match if place.device and not place.bot else None
            table.match = None
            table.begin_if_full(now)
        table.put_last_match_away(device)
