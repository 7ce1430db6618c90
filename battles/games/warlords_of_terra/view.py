"""The table as a page or a bot is told it."""

import json
from dataclasses import asdict, dataclass
from typing import ClassVar

from battles.games.warlords_of_terra.cards import (
    KINGDOMS,
    UNNAMED_TROOP,
    EffectKind,
    Kingdom,
    TroopCard,
)
from battles.games.warlords_of_terra.state import Charm, Item, Location, Phase

SHORT_TITLES = {"beginning": "Begin", "building": "Build", "closing": "Tactics end"}


def short_title(phase: Phase) -> str:
    """It shares one line of a phone's screen."""
    return SHORT_TITLES.get(phase, phase.capitalize())


@dataclass(frozen=True)
class Counter:
    name: str
    label: str
    value: int

    @property
    def is_last_health(self) -> bool:
        return self.name == "health" and self.value == 1


def _counters(holder: object, **labels: str) -> list[Counter]:
    return [Counter(name, label, getattr(holder, name)) for name, label in labels.items()]


@dataclass(frozen=True)
class Plan:
    """A square that a troop can be on after one move."""

    square: int
    threats: int
    """How many enemies would strike it there. Any at all force a combat."""
    targets: tuple[int, ...]


@dataclass(frozen=True)
class TroopView:
    id: int
    owner: int
    card: TroopCard
    square: int
    place: str
    attack: int
    health: int
    full_health: int
    speed: int
    steps_left: int
    absorb: int
    exhausted: bool
    on_guard: bool
    preparing: bool
    arriving: bool
    fighting: bool
    incoming: int
    """The damage that the combat would deal to it now."""
    cornered: bool
    items: tuple[Item, ...]
    charms: tuple[Charm, ...]
    plans: tuple[Plan, ...]
    """Empty unless this player may move it now."""

    @property
    def plans_json(self) -> str:
        return json.dumps([asdict(plan) for plan in self.plans], separators=(",", ":"))

    @property
    def counters(self) -> list[Counter]:
        return _counters(self, attack="Attack", health="Health", speed="Speed", absorb="Absorb")


@dataclass(frozen=True)
class Cell:
    square: int
    name: str
    line: int | None
    """Whose summoning line it is on."""
    threatened: bool
    troop: TroopView | None
    items: tuple[Item, ...]


@dataclass(frozen=True)
class SideView:
    player: int
    kingdom: Kingdom | None
    health: int
    gold: int
    mana: int
    power: int
    battle_cards: int
    location_cards: int
    battle_deck: int
    discards: int
    income: tuple[int, int]
    locations: tuple[Location, ...]
    armory: tuple[Item, ...]
    unattached: tuple[Item, ...]
    troops: tuple[TroopView, ...]
    recent: tuple[TroopCard, ...]

    @property
    def purse(self) -> list[Counter]:
        return _counters(self, health="Health", gold="Gold", mana="Mana", power="Power")

    @property
    def piles(self) -> list[Counter]:
        return _counters(
            self,
            battle_cards="Battle hand",
            location_cards="Location hand",
            battle_deck="Battle deck",
            discards="Discards",
        )

    @property
    def recent_fields(self) -> list[dict[str, str]]:
        """Each remembered troop that has no name to be picked by, with its form's fields."""
        return [
            {
                "name": card.name,
                "numbers": f"{card.attack}/{card.health}",
                "fields": json.dumps({"card": card.model_dump(exclude={"name"})}),
            }
            for card in self.recent
            if card.name == UNNAMED_TROOP
        ]


@dataclass(frozen=True)
class Target:
    ref: int
    owner: int
    name: str | None
    """None for a player."""
    kinds: tuple[EffectKind, ...]


@dataclass(frozen=True)
class LinkView:
    owner: int
    name: str
    words: str


@dataclass(frozen=True)
class Forecast:
    """A blow that the combat will deal unless someone answers it."""

    source: str
    target: int
    victim: str | None
    """None for a player."""
    amount: int
    to_an_item: bool
    fatal: bool


@dataclass(frozen=True)
class Stop:
    """One of the seven phases."""

    phase: Phase
    title: str
    current: bool
    past: bool
    within_reach: bool

    @property
    def label(self) -> str:
        return short_title(self.phase)


@dataclass(frozen=True)
class View:
    kingdoms: ClassVar[tuple[Kingdom, ...]] = KINGDOMS

    turn: int
    active: int
    phase: Phase
    next_stop: Phase
    stops: tuple[Stop, ...]
    near: SideView
    """This player's, or for an onlooker player 0's."""
    far: SideView
    cells: tuple[Cell, ...]
    """In reading order, as seen from the near side."""
    chain: tuple[LinkView, ...]
    """The first to resolve comes first."""
    resolving: bool
    combat: tuple[Forecast, ...] | None
    question: int
    targets: tuple[Target, ...]
    must_answer: bool
    may_act: bool
    """It is this player's turn, and nobody has been asked to pass."""
    may_respond: bool
