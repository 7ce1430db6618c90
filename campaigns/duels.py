"""Table games, as the campaign's document stores them. `battles` plays them."""

from campaigns.documents import Stored


class Queue(Stored):
    """Who duels next at one table."""

    game: str | None = None
    """Instead of the event's. The empty string is the card game."""
    order: list[str] = []
    ready: list[str] = []


class Duel(Stored):
    """It belongs to its two armies and not to a battle, whose id a rewind may give to another."""

    id: int
    game: str
    armies: tuple[str, str]
    match: str
    """JSON with a format of its own. As text it costs an order almost nothing to carry."""
    turn: int
    """The last turn in which it was played. After that it can be neither reopened nor resumed."""
    live: bool = True
    over: bool = False
    entry: int | None = None
    """The journal entry that holds its result."""
    host: str | None = None
    """The army whose device shows both sides."""
