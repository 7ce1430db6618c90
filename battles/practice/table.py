"""A practice table's stored document, and taking a place at it."""

import secrets
from datetime import datetime
from typing import Literal

from battles.games.catalogue import game_named
from battles.games.devices import Device
from battles.games.match import Match
from campaigns.documents import Reader, Stored
from campaigns.limits import ActionId, Input, Number, OptionalName
from campaigns.rules.errors import BadInput, Forbidden, Refusal


class Place(Stored):
    name: str = ""
    device: str | None = None
    bot: bool = False


class Practice(Stored):
    format: Literal[1] = 1
    id: str
    game: str
    places: list[Place]
    match: str | None = None
    games_begun: int = 0
    answered: dict[str, str] = {}
    """A digest of each recent action by its id, so that sending one again is safe."""

    def device(self, device: str) -> Device:
        return Device(device, tuple(n for n, p in enumerate(self.places) if p.device == device))

    def bots(self) -> list[int]:
        return [number for number, place in enumerate(self.places) if place.bot]

    def seat(self, number: int, device: str, name: str = "", bot: bool = False) -> None:
        if number >= len(self.places):
            raise BadInput("unknown_place", f"This table has {len(self.places)} places.")
        if self.places[number].device:
            raise Refusal("place_taken", "Someone has just taken that place.")
        name = name or f"{'Bot' if bot else 'Player'} {number + 1}"
        if any(place.name == name for place in self.places):
            name = f"{name} ({number + 1})"
        self.places[number] = Place(name=name, device=f"bot-{number}" if bot else device, bot=bot)

    def begin_if_full(self, now: datetime) -> None:
        if all(place.device for place in self.places):
            names = [place.name for place in self.places]
            self.match = Match.begin(
                game_named(self.game), names, secrets.token_hex(16), now
            ).stored()
            self.games_begun += 1


PRACTICE = Reader("practice table", Practice)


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
        table.begin_if_full(now)


class PlayAgain(Input):
    id: ActionId
    type: Literal["play_again"] = "play_again"

    def at(self, table: Practice, device: str, now: datetime) -> None:
        table.device(device).side(None)
        if table.match is None or not Match.read(table.match).outcome():
            raise Refusal("game_running", "This game is not over yet.")
        table.begin_if_full(now)
