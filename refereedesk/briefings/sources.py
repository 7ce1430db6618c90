"""What the briefings of one version of a campaign are made from."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar, cast

from campaigns.rules.narration import Names
from campaigns.rules.war import Battle
from campaigns.state.document import State
from campaigns.state.people import Seat
from campaigns.storage.campaign_maps import CampaignMap

Built = TypeVar("Built")


class Part:
    """Some fields of a briefing that belong together. The API lists them among the others."""


class Sources:
    def __init__(
        self, state: State, campaign_map: CampaignMap, before: "Sources | None" = None
    ) -> None:
        self.state, self.map = state, campaign_map
        self._parts: dict[object, object] = {}
        self._earlier: dict[object, object] = before._parts if before else {}

    def shared(self, build: Callable[..., Built], *arguments: str | bool | None) -> Built:
        """What several seats have in common, built once for these further arguments.

        One that has not changed since the version before is the very same object, which makes it
        cheap to find which of hundreds of briefings have changed.
        """
        part = build, *arguments
        if part not in self._parts:
            old, new = self._earlier.get(part), build(self, *arguments)
            self._parts[part] = old if old == new else new
        return cast(Built, self._parts[part])

    @cached_property
    def names(self) -> Names:
        return self.map.names_in(self.state)

    @cached_property
    def battles(self) -> dict[str, Battle]:
        """By army."""
        return {army: battle for battle in self.state.war.battles for army in battle.armies}

    @cached_property
    def commands(self) -> dict[str | None, list[str]]:
        """The armies and then the garrisons of each seat that has any."""
        found: dict[str | None, list[str]] = {}
        for piece in map(self.state.piece, (*self.state.armies, *self.state.garrisons)):
            found.setdefault(piece.commander, []).append(piece.id)
        return found

    @cached_property
    def seats_by_code(self) -> dict[str, list[Seat]]:
        found: dict[str, list[Seat]] = {}
        for seat in self.state.seats.values():
            found.setdefault(self.state.person(seat).code, []).append(seat)
        return found

    @cached_property
    def seats_left(self) -> dict[int, list[Seat]]:
        """By the person who stands in for their holders."""
        found: dict[int, list[Seat]] = {}
        for seat in self.state.seats.values():
            if mate := self.state.stand_in(seat):
                found.setdefault(mate.person, []).append(seat)
        return found

    def name_of(self, seat: Seat) -> str:
        """Its holder's, or if they have none, its title."""
        return self.state.person(seat).name or seat.title(self.names)
