"""The whole state of the war, as one immutable value."""

import hashlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from campaigns.rules.errors import BadInput
from campaigns.rules.pacts import Pact
from campaigns.rules.score_lines import Earned
from campaigns.rules.size_lines import Sizes

BattleState = Literal["face_off", "fighting"]
Scores = Mapping[str, int | float]
"""Those of a game, by army."""

MAX_ARMIES = 20
"""Of one faction."""


@dataclass(frozen=True)
class Army:
    id: str
    faction: str
    province: str | None = None
    destroyed_turn: int | None = None
    times_refused: int = 0
    cards: int = 0
    """Resource cards in hand. Played ones lie on the battle."""
    overlord: bool = False
    """F3: its Overlord leads it."""
    retreated_turn: int | None = None
    """D3: it stands at this turn's bell."""
    arriving: bool = False
    """R2: a latecomer's, which waits off the map as the fallen do, but has not fallen."""


@dataclass(frozen=True)
class Garrison:
    """G1. It sits at a table as an army does, and is a side of its own."""

    id: str
    name: str
    province: str | None = None
    """None once it is beaten."""
    points: int = 0


@dataclass(frozen=True)
class ScoreDoubt:
    """D9: two scores that were given for one game."""

    versions: tuple[Scores, Scores]
    players: tuple[str, ...] = ()
    """The army whose report gave each."""

    @property
    def id(self) -> str:
        said = [sorted(version.items()) for version in self.versions]
        return hashlib.sha256(repr(said).encode()).hexdigest()[:8]


@dataclass(frozen=True)
class Details:
    """What a result may say besides who won (D3, D7, D9)."""

    crushing: bool = False
    forfeit: bool = False
    scores: Scores = field(default_factory=dict, hash=False)
    note: str | None = None
    other_scores: Scores | None = field(default=None, hash=False)
    """What another report of the same result said, if that differs."""

    @property
    def doubt(self) -> "ScoreDoubt | None":
        return ScoreDoubt((self.scores, self.other_scores)) if self.other_scores else None

    def as_chosen(self, chosen: Mapping[str, int]) -> "Details":
        """D9: with only the score that has been chosen, once one has. `chosen` is by doubt."""
        doubt = self.doubt
        if doubt is None or doubt.id not in chosen:
            return self
        return replace(self, scores=doubt.versions[chosen[doubt.id]], other_scores=None)

    def if_any(self) -> "Details | None":
        return None if self == Details() else self


@dataclass(frozen=True)
class Report:
    """A word that `army` has fallen to `by`, or that its battle is drawn."""

    army: str
    by: str | None = None
    together_with: tuple[str, ...] = ()
    drawn: bool = False
    details: Details | None = None

    @property
    def fallen(self) -> tuple[str, ...]:
        return () if self.drawn else tuple(dict.fromkeys((self.army, *self.together_with)))

    @property
    def claim(self) -> tuple[frozenset[str], str | None]:
        """What it says, without the details."""
        return frozenset(self.fallen), self.by

    def only_of(self, armies: Iterable[str]) -> "Report | None":
        """The part of a defeat that is about these losers."""
        wanted = set(armies)
        fallen = [army for army in self.fallen if army in wanted]
        return replace(self, army=fallen[0], together_with=tuple(fallen[1:])) if fallen else None


@dataclass(frozen=True)
class OpenReport:
    """A report that is not a result yet."""

    reporter: str
    says: Report
    since: datetime
    admitted: bool = False
    """It is the losers' own player's word."""
    carried: bool = False
    """D8: it has carried its battle over a bell."""
    disputed_by: tuple[str, ...] = ()

    @property
    def about(self) -> tuple[str, ...]:
        """With the reporter, any of these names it: its losers, or a draw's reporter."""
        return self.says.fallen or (self.reporter,)

    def without(self, armies: Iterable[str]) -> "OpenReport | None":
        """What is left of it once those are out of the question. A victor may leave."""
        left = set(self.about).difference(armies)
        says = self.says if self.says.drawn and left else self.says.only_of(left)
        return replace(self, says=says) if says else None


@dataclass(frozen=True)
class Battle:
    id: int
    province: str
    table: int
    armies: tuple[str, ...]
    state: BattleState = "face_off"
    entrants: tuple[str, ...] = ()
    """Those who joined at the last bell, in the order in which they sit."""
    round: int = 1
    """Goes up whenever the votes start again."""
    for_truce: tuple[str, ...] = ()
    played: Mapping[str, int] = field(default_factory=dict)
    won: Mapping[str, int] = field(default_factory=dict)
    open_reports: tuple[OpenReport, ...] = ()
    """Oldest first."""
    first_turn: int = 1
    """Nobody can have fallen here before it. A battle that a correction opened may be any age."""
    opened_at: datetime | None = None
    voting_since: datetime | None = None
    unstaked: tuple[str, ...] = ()
    """X1: those who were in the fight at a bell, and had not said what they play."""
    sizes: Sizes = field(default_factory=dict)


@dataclass(frozen=True)
class OpenGameAccount:
    winner: str | None = None
    """None is a draw."""
    details: Details | None = None


@dataclass(frozen=True)
class OpenGameReport:
    reporter: str
    since: datetime
    winner: str | None = None
    """None is a draw."""
    details: Details | None = None
    carried: bool = False
    disputed: bool = False
    answer: OpenGameAccount | None = None
    """What the one who disputes it says instead."""

    def said(self) -> list[str | None]:
        """All that someone who acts on it must have seen."""
        return [self.reporter, self.winner, *([self.answer.winner] if self.answer else [])]

    def account_of(self, faction: str) -> OpenGameAccount | None:
        """What one of its two factions says."""
        own = faction == self.reporter
        return OpenGameAccount(self.winner, self.details) if own else self.answer


@dataclass(frozen=True)
class OpenGame:
    """L8: a game between two factions that have no battle."""

    factions: tuple[str, str]
    turn: int
    """The first in which it can be played."""
    sizes: Sizes = field(default_factory=dict)
    report: OpenGameReport | None = None


@dataclass(frozen=True)
class Pairings:
    """L8: what the pairing of open games remembers of a faction."""

    met: Mapping[str, int] = field(default_factory=dict)
    """The last turn in which it was paired with each other faction."""
    sat_out: int = 0
    """The last turn in which it was left without a game."""


@dataclass(frozen=True)
class War:
    factions: tuple[str, ...] = ()
    control: Mapping[str, str] = field(default_factory=dict)
    armies: Mapping[str, Army] = field(default_factory=dict)
    battles: tuple[Battle, ...] = ()
    battles_opened: int = 0
    carried: Mapping[str, int] = field(default_factory=dict)
    """Resource cards with each faction's Messenger."""
    deals: Mapping[str, int] = field(default_factory=dict)
    """The cards that each army was dealt, which is all that its Overlord knows of them."""
    removed: int = 0
    issued: int = 0
    garrisons: Mapping[str, Garrison] = field(default_factory=dict)
    earned: Earned = field(default_factory=dict)
    score_doubts: tuple[ScoreDoubt, ...] = ()
    retired: Mapping[str, int] = field(default_factory=dict)
    """The factions that have left, each with the score that it had."""
    pacts: tuple[Pact, ...] = ()
    offers: tuple[Pact, ...] = ()
    """This turn's."""
    fortified: tuple[str, ...] = ()
    open_games: tuple[OpenGame, ...] = ()
    pairings: Mapping[str, Pairings] = field(default_factory=dict)

    def army(self, army: str) -> Army:
        if army not in self.armies:
            raise BadInput("unknown_army", f"There is no army '{army}' in this war.")
        return self.armies[army]

    def piece(self, piece: str) -> Army | Garrison:
        return self.garrisons.get(piece) or self.army(piece)

    def side(self, piece: str) -> str:
        """An army's faction. A garrison's side is itself, marked so that it is no faction's id."""
        return f"garrison {piece}" if piece in self.garrisons else self.armies[piece].faction

    def sides(self, pieces: Iterable[str]) -> set[str]:
        return set(map(self.side, pieces))

    def pact_between(self, one: str | None, other: str | None) -> Pact | None:
        return next((each for each in self.pacts if {*each.factions} == {one, other}), None)

    def allied(self, one: str | None, other: str | None) -> bool:
        """By a pact that binds."""
        return bool(self.pacts and (pact := self.pact_between(one, other)) and pact.binds)

    def hostile(self, one: str | None, other: str | None) -> bool:
        """T2, of two sides."""
        return one != other and not self.allied(one, other)

    def foes(self, piece: str, among: Iterable[str]) -> list[str]:
        return [each for each in among if self.hostile(self.side(piece), self.side(each))]

    def at_odds(self, pieces: Collection[str]) -> list[str]:
        """Those that are hostile to another of them. With none, there is nothing to fight over."""
        sides = self.sides(pieces)
        hostile = {one for one in sides if any(self.hostile(one, other) for other in sides)}
        return [each for each in pieces if self.side(each) in hostile]

    def garrison_in(self, province: str) -> Garrison | None:
        return next((each for each in self.garrisons.values() if each.province == province), None)

    def pieces_in(self, province: str) -> tuple[str, ...]:
        pieces: list[Army | Garrison] = [*self.armies.values(), *self.garrisons.values()]
        return tuple(sorted(each.id for each in pieces if each.province == province))

    def battle_of(self, army: str) -> Battle | None:
        return next((battle for battle in self.battles if army in battle.armies), None)

    def open_reports(self) -> list[OpenReport]:
        return [report for battle in self.battles for report in battle.open_reports]

    def engaged(self) -> frozenset[str]:
        return frozenset(army for battle in self.battles for army in battle.armies)

    def positions(self) -> dict[str, str | None]:
        return {army.id: army.province for army in self.armies.values()}

    def guarded(self) -> dict[str, str]:
        """Where each living garrison stands."""
        return {each.id: each.province for each in self.garrisons.values() if each.province}

    def occupants(self) -> dict[str, list[Army]]:
        found: dict[str, list[Army]] = {}
        for army in self.armies.values():
            if army.province is not None:
                found.setdefault(army.province, []).append(army)
        return found

    def dealt_to(self, faction: str) -> dict[str, int]:
        own = sorted(army.id for army in self.armies.values() if army.faction == faction)
        return {army: self.deals.get(army, 0) for army in own}

    def held_by(self, faction: str) -> list[str]:
        return sorted(place for place, holder in self.control.items() if holder == faction)

    def open_game_of(self, faction: str) -> OpenGame | None:
        return next((game for game in self.open_games if faction in game.factions), None)

    def with_control(self, control: Mapping[str, str]) -> "War":
        """L4: a fort falls when its province changes hands."""
        kept = (each for each in self.fortified if control.get(each) == self.control.get(each))
        return replace(self, control=control, fortified=tuple(kept))

    def with_armies(self, *armies: Army) -> "War":
        return replace(self, armies={**self.armies, **{army.id: army for army in armies}})

    def with_garrison(self, garrison: Garrison) -> "War":
        return replace(self, garrisons={**self.garrisons, garrison.id: garrison})

    def with_cards(self, army: str, more: int) -> "War":
        if not more:
            return self
        return self.with_armies(replace(self.armies[army], cards=self.armies[army].cards + more))

    def with_carried(self, faction: str, more: int) -> "War":
        return replace(self, carried={**self.carried, faction: self.carried.get(faction, 0) + more})

    def with_battle(self, battle: Battle) -> "War":
        battles = [*self.without_battle(battle).battles, battle]
        return replace(self, battles=tuple(sorted(battles, key=lambda each: each.table)))

    def without_battle(self, battle: Battle) -> "War":
        return replace(self, battles=tuple(b for b in self.battles if b.id != battle.id))

    def with_battle_ended(self, battle: Battle) -> "War":
        """Whoever is still at the table takes their played cards back."""
        war = self.without_battle(battle)
        for army, count in battle.played.items():
            war = war.with_cards(army, count)
        return war


def usual_id(faction: str, number: int) -> str:
    """The id that a new army gets. Nothing may be read out of an id."""
    return f"{faction}-{number}"


def factions_among(armies: list[Army]) -> set[str]:
    return {army.faction for army in armies}
