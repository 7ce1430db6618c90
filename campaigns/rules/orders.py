"""What a Warlord can write on a card (O1)."""

from dataclasses import dataclass
from typing import Literal

from campaigns.rules.board import Board
from campaigns.rules.errors import BadInput
from campaigns.rules.options import Options

Command = Literal["stand", "move", "capture", "capture_move", "return", "fortify"]
Spoiled = Literal["late", "unreadable"]

COMMAND_NAMES: dict[Command, str] = {
    "stand": "Stand",
    "move": "Move",
    "capture": "Capture",
    "capture_move": "Capture and move",
    "return": "Return",
    "fortify": "Fortify",
}


@dataclass(frozen=True)
class Order:
    command: Command
    to: str | None = None

    @property
    def captures(self) -> bool:
        return self.command in ("capture", "capture_move")

    @property
    def moves(self) -> bool:
        return self.command in ("move", "capture_move")


def well_formed(board: Board, options: Options, command: Command, to: str | None) -> Order:
    """O6: checks the form alone. Whether the order can work is for the bell to say."""
    if command == "fortify" and not options.size_fortified:
        raise BadInput("no_forts", "This event has no forts, so no army can Fortify.")
    if to is not None:
        require_province(board, to)
    order = Order(command, to)
    if not order.moves:
        return Order(command)
    if to is None:
        raise BadInput("missing_province", f"'{command}' needs a province to move to, in 'to'.")
    return order


def require_province(board: Board, province: str) -> None:
    if province not in board.provinces:
        raise BadInput("unknown_province", f"There is no province '{province}' on this map.")
