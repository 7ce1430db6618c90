"""A game of Generals as it stands, and how its turns pass."""

from typing import Literal

from battles.games.generals import board
from battles.games.generals.troops import FOLLOWER_POINTS, HIGHEST, TROOPS, Kind, Stat
from battles.games.protocol import Step
from campaigns.documents import Stored

Stage = Literal["muster", "placing", "battle"]


class Piece(Stored):
    id: int
    owner: int
    kind: Kind
    square: str
    movement: int = 0
    damage: int = 0
    health: int = 0
    full_health: int = 0
    done: bool = False

    @property
    def name(self) -> str:
        return self.kind.title()

    def become(self, kind: Kind) -> None:
        troop = TROOPS[kind]
        self.kind, self.movement, self.damage = kind, troop.movement, troop.damage
        self.health = self.full_health = troop.health

    def gain(self, stat: Stat, amount: int) -> None:
        setattr(self, stat, getattr(self, stat) + amount)
        if stat == "health":
            self.full_health += amount

    def promotions(self) -> list[Stat]:
        """The cap is on full health, so wounds never make room for a promotion."""
        levels = {"movement": self.movement, "damage": self.damage, "health": self.full_health}
        return [stat for stat, highest in HIGHEST.items() if levels[stat] < highest]


class Army(Stored):
    points: int = FOLLOWER_POINTS
    """To spend on followers."""
    mustered: bool = False
    reserve: list[Kind] = []
    """Chosen and not yet placed, which is a secret."""
    out: str | None = None
    """Why it has left the game."""


class Drawn(Stored):
    player: int
    card: str


class Field(Stored):
    format: Literal[2] = 2
    armies: list[Army]
    stage: Stage = "muster"
    first: int = 0
    active: int = 0
    round: int = 1
    pieces: list[Piece] = []
    pieces_made: int = 0
    acting: int | None = None
    """The piece that has begun to move, or that has a promotion to take."""
    steps: int = 0
    promoting: bool = False
    deck: list[str] = []
    """The resource cards not yet drawn. Once empty it is made up afresh."""
    drawn: Drawn | None = None
    trail: list[str] = []
    """The squares of the last move."""
    last_fall: str = ""

    def standing(self) -> list[int]:
        return [player for player, army in enumerate(self.armies) if not army.out]

    def at(self, square: str) -> Piece | None:
        return next((piece for piece in self.pieces if piece.square == square), None)

    def pieces_of(self, player: int) -> list[Piece]:
        return [piece for piece in self.pieces if piece.owner == player]

    def followers_of(self, player: int) -> list[Piece]:
        return [piece for piece in self.pieces_of(player) if piece.kind != "general"]

    def free_starting_squares(self, player: int) -> list[str]:
        return [s for s in board.starting_squares(len(self.armies), player) if not self.at(s)]

    def rival_resources(self, player: int) -> list[str]:
        owners = board.resource_squares(len(self.armies))
        return [square for square, owner in owners.items() if owner != player]

    def steps_left(self, piece: Piece) -> int:
        return max(0, piece.movement - (self.steps if piece.id == self.acting else 0))

    def routes(self, piece: Piece, start: str, steps: int) -> dict[str, tuple[str, ...]]:
        others = {each.square for each in self.pieces if each is not piece}
        return board.routes([start], steps, others, self.rival_resources(piece.owner))

    def reach(self, piece: Piece) -> list[str]:
        return list(self.routes(piece, piece.square, self.steps_left(piece)))

    def targets(self, piece: Piece) -> list[str]:
        rivals = (each.square for each in self.pieces if each.owner != piece.owner)
        return [square for square in rivals if square in board.BESIDE[piece.square]]

    def enlist(self, player: int, kind: Kind, square: str) -> Piece:
        self.pieces_made += 1
        piece = Piece(id=self.pieces_made, owner=player, kind=kind, square=square)
        piece.become(kind)
        self.pieces.append(piece)
        return piece

    def clockwise(self) -> list[int]:
        """Everyone, from the player after the active one."""
        return [(self.active + n + 1) % len(self.armies) for n in range(len(self.armies))]

    def pass_turn(self) -> None:
        self.acting, self.steps, self.promoting = None, 0, False
        for piece in self.pieces:
            piece.done = False
        for player in self.clockwise():
            self.round += player == self.first
            if player in self.standing():
                self.active = player
                return

    def kill(self, piece: Piece, step: Step) -> None:
        self.pieces.remove(piece)
        if piece.kind == "general":
            self.rout(piece.owner, "has lost their General", step)
        elif not self.followers_of(piece.owner):
            self.rout(piece.owner, "has no followers left", step)

    def rout(self, player: int, why: str, step: Step) -> None:
        self.armies[player].out, self.armies[player].reserve = why, []
        self.pieces = [piece for piece in self.pieces if piece.owner != player]
        self.last_fall = f"{step.names[player]} {why}."
        step.say(f"{step.names[player]} {why}, and is out.")
