"""What a player sees: the whole board, and of the armies off it, only their own."""

from collections import Counter
from dataclasses import dataclass

from battles.games.generals import board, resources
from battles.games.generals.state import Field, Piece, Stage
from battles.games.generals.troops import FOLLOWER_POINTS, FOLLOWERS, Kind, Stat


@dataclass(frozen=True)
class Figure:
    id: int
    owner: int
    kind: Kind
    square: str
    movement: int
    damage: int
    health: int
    full_health: int
    done: bool
    acting: bool
    reach: list[str]
    """Where its owner can move it now. Empty for everyone else, as are `targets`."""
    targets: list[str]

    @property
    def place(self) -> tuple[int, int]:
        return board.PLACE[self.square]


@dataclass(frozen=True)
class Cell:
    name: str
    home: int | None
    resource: int | None
    piece: Figure | None
    trodden: bool


@dataclass(frozen=True)
class DrawnCard:
    player: int
    name: str
    text: str
    drawback: bool


@dataclass(frozen=True)
class View:
    me: int | None
    stage: Stage
    out: list[bool]
    commanding: bool
    """It is this player's turn, and their pieces may move and attack."""
    reserve: dict[Kind, int]
    free_squares: list[str]
    pieces: list[Figure]
    promotions: list[Stat]
    trail: list[str]
    drawn: DrawnCard | None
    points: int = FOLLOWER_POINTS

    followers = FOLLOWERS
    cards = tuple(resources.CARDS.values())

    def cells(self) -> list[Cell]:
        players = len(self.out)
        homes = {s: p for p in range(players) for s in board.starting_squares(players, p)}
        owners, pieces = board.resource_squares(players), {p.square: p for p in self.pieces}
        return [
            Cell(name, homes.get(name), owners.get(name), pieces.get(name), name in self.trail)
            for name in board.SQUARES
        ]


def view_of(state: Field, player: int | None) -> View:
    army = None if player is None else state.armies[player]
    to_move = player == state.active and len(state.standing()) > 1
    commanding = to_move and state.stage == "battle" and not state.promoting
    promoted = (p for p in state.pieces if to_move and state.promoting and p.id == state.acting)
    placing = to_move and state.stage == "placing"
    return View(
        me=player,
        stage=state.stage,
        out=[bool(each.out) for each in state.armies],
        commanding=commanding,
        reserve=dict(Counter(army.reserve)) if army else {},
        free_squares=state.free_starting_squares(state.active) if placing else [],
        pieces=[_figure(state, p, commanding and p.owner == player) for p in state.pieces],
        promotions=[stat for piece in promoted for stat in piece.promotions()],
        trail=state.trail,
        drawn=_drawn(state),
        points=army.points if army else FOLLOWER_POINTS,
    )


def _figure(state: Field, piece: Piece, commanded: bool) -> Figure:
    ready = commanded and not piece.done
    return Figure(
        **vars(piece),
        acting=piece.id == state.acting,
        reach=state.reach(piece) if ready else [],
        targets=state.targets(piece) if ready else [],
    )


def _drawn(state: Field) -> DrawnCard | None:
    if state.drawn is None:
        return None
    card = resources.CARDS[state.drawn.card]
    return DrawnCard(state.drawn.player, card.name, card.text, card.drawback)
