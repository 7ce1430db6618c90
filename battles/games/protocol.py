"""What a table game is. docs/games/adding-a-game.md is the guide to it.

Players are numbered from 0. A game knows their names, and nothing else about the campaign.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import ClassVar, Generic, TypeVar

from pydantic import BaseModel

from battles.games.dice import Cup
from battles.games.printed import CardKind
from campaigns.documents import Reader, Upgrade
from campaigns.limits import Input
from campaigns.parsing import OneOf
from campaigns.rules.errors import BadInput, Refusal

S = TypeVar("S", bound=BaseModel)
"""A game's whole state, secrets included."""
V = TypeVar("V")
"""What one player, or an onlooker, may know of it."""
MOST_STAKES_COUNTED = 5


class Illegal(Refusal):
    """A move that a rule forbids."""

    has_own_words = True

    def __init__(self, rule: str, why: str, overridable: bool = False) -> None:
        super().__init__("overridable_move" if overridable else "illegal_move", f"{rule}: {why}")
        self.rule, self.overridable = rule, overridable


@dataclass(frozen=True)
class Line:
    """A line of the table's log."""

    text: str
    only: int | None = None
    """The one player who may read it."""
    override: bool = False


@dataclass(frozen=True)
class Outcome:
    winners: tuple[int, ...]
    """None is a draw, and several share the win. A campaign plays either again."""
    reason: str


@dataclass
class Step:
    """One move being made: who makes it, what it may use, and what it has to tell."""

    player: int
    names: Sequence[str]
    dice: Cup
    now: datetime = datetime(2000, 1, 1, tzinfo=UTC)
    """The game's own time, which stands still in a pause and while a tablet changes hands."""
    override: str | None = None
    """The player's reason, usually a card's name, for setting this move's checks aside."""
    lines: list[Line] = field(default_factory=list)
    revealed: bool = False
    dealt: bool = False
    stakes: Sequence[int] = ()
    """At the start, the resource cards of each player that earn a bonus."""

    @property
    def name(self) -> str:
        return self.names[self.player]

    def bonus(self, player: int) -> int:
        """At the start, how many times a player has the game's `stake_bonus`."""
        return min(MOST_STAKES_COUNTED, self.stakes[player]) if self.stakes else 0

    def say(self, text: str, only: int | None = None) -> None:
        self.lines.append(Line(text, only))

    def reveal(self) -> None:
        """Marks a move that showed a secret, so that taking it back needs the others' consent."""
        self.revealed = True

    def deal(self) -> None:
        """Marks a move that gives out secrets while all are looking, to cover a shared tablet."""
        self.dealt = True

    def require(self, holds: object, rule: str, why: str) -> None:
        """A rule that nothing sets aside."""
        if not holds:
            raise Illegal(rule, why)

    def check(self, holds: object, rule: str, why: str) -> None:
        """A rule that a card may override. The log names the rule, but not `why`."""
        if holds:
            return
        if self.override is None:
            raise Illegal(rule, why, overridable=True)
        line = Line(f"{self.name} overrides the rule “{rule}”: {self.override}", override=True)
        if line not in self.lines:
            self.lines.append(line)


class Move(Input, Generic[S]):
    """A subclass gives `type` a default, adds its fields, and plays itself."""

    loose: ClassVar[bool] = False
    """It means the same whatever was played just before, as stepping a counter does."""

    type: str

    def play(self, state: S, step: Step) -> None:
        """Changes `state`, which is a copy: a refusal at any point leaves the game as it was."""
        raise NotImplementedError


class Game(ABC, Generic[S, V]):
    name: str
    """In addresses and commands, such as `warrior-duels`."""
    title: str
    blurb: str
    player_counts: tuple[int, ...]
    state_type: type[S]
    moves: Sequence[type[Move[S]]]
    needs_cards: bool = True
    """The players bring printed cards, so a bot is only a stand-in that makes up their numbers."""
    stake_bonus: str = ""
    """What each staked resource card gives, such as "1 coin". `start` grants it."""
    printed_cards: Sequence[CardKind] = ()
    """For a game whose cards can be imported, and then picked by name."""
    upgrades: Sequence[Upgrade] = ()
    """One for each earlier `format` of the state, oldest first."""

    @abstractmethod
    def start(self, step: Step) -> S:
        """A new game for `len(step.names)` players."""

    @abstractmethod
    def waiting_for(self, state: S) -> Sequence[int]:
        """Who must move for the game to go on: someone, until there is an outcome."""

    @abstractmethod
    def stage(self, state: S) -> str:
        """The phase, in a few words that anyone may read."""

    @abstractmethod
    def briefing(self, state: S, player: int | None) -> V:
        """What one player may know. `None` is an onlooker."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    @abstractmethod
    def bot(self, view: V, dice: Cup) -> Move[S]:
        """A legal move for a player whom the game is waiting for."""

    def holds_secrets(self, state: S) -> bool:
        """While it does, a shared tablet draws a curtain between players."""
        return False

    def retire(self, state: S, step: Step) -> None:
        """`step.player` concedes a game that began with more than two players."""
        raise NotImplementedError

    def apply(self, state: S, move: Move[S], step: Step) -> S:
        """The state after a move, whose log lines are left in `step.lines`."""
        step.require(self.outcome(state) is None, "The end", "this game is over.")
        after = self.state_type.model_validate_json(state.model_dump_json())
        move.play(after, step)
        return after

    def read_move(self, data: object) -> Move[S]:
        return self._any_move.read(data)

    @cached_property
    def loose_moves(self) -> list[str]:
        return [name for name, move in self._any_move.models.items() if move.loose]

    @cached_property
    def reader(self) -> Reader[S]:
        return Reader(f"game of {self.title}", self.state_type, self.upgrades)

    @cached_property
    def _any_move(self) -> OneOf[Move[S]]:
        return OneOf(self.moves, self._unknown_move)

    def _unknown_move(self, name: str | None) -> BadInput:
        known = ", ".join(self._any_move.models)
        return BadInput("unknown_move", f"move.type: a move in {self.title} is one of {known}.")
