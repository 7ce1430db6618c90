"""The table as a player sees it. Nothing is hidden, since the secrets are all in the cards."""

from dataclasses import dataclass

from battles.games.warlord_protocol.decks import called
from battles.games.warlord_protocol.endings import ends_with_this_turn
from battles.games.warlord_protocol.field import STAT_NAMES, STATS
from battles.games.warlord_protocol.setup import BIOWEAPONS_PER_PLAYER, objection
from battles.games.warlord_protocol.state import (
    HEALTH,
    PHASES,
    POOL_PER_PLAYER,
    Bioweapon,
    Card,
    Decks,
    Grade,
    Kind,
    Phase,
    Space,
    State,
    Turn,
)
from battles.games.warlord_protocol.warlords import FACTION_OF, FACTIONS

COSTS_OFFERED = range(14)
HEALTHS_OFFERED = range(1, 15)


@dataclass(frozen=True)
class Stat:
    id: str
    name: str
    value: int


@dataclass(frozen=True)
class CardView:
    id: int
    kind: Kind
    number: int
    """The one that matters most: attack, victory value or defence."""
    defence: int
    attacked: bool
    activated: bool
    stats: tuple[Stat, ...]


@dataclass(frozen=True)
class Board:
    """A player's board."""

    number: int
    warlord: str | None
    faction: str | None
    coins: int
    points: int
    territories: int
    territory_points: int
    defence: int
    full_defence: int
    field: tuple[CardView, ...]
    holds_token: bool
    retired: bool


@dataclass(frozen=True)
class BioweaponView:
    space: Space
    name: str
    grade: Grade
    health: int | None
    left: int | None
    usual_health: tuple[int, ...]


@dataclass(frozen=True)
class Offer:
    warlord: str
    faction: str
    complexity: str
    free: bool


@dataclass(frozen=True)
class Setup:
    choosing: int | None
    offers: tuple[Offer, ...]
    bioweapons: int
    """Of each grade."""
    pool: int


@dataclass(frozen=True)
class Tool:
    name: str
    timely: bool
    """The player could use it now with no override."""


@dataclass(frozen=True)
class View:
    two_player: bool
    setup: Setup | None
    turn: Turn
    phases: tuple[Phase, ...]
    next_phase: Phase | None
    boards: tuple[Board, ...]
    """In turn order."""
    mine: Board | None
    """None for an onlooker, and for a player who has conceded."""
    rivals: tuple[Board, ...]
    next_attacker: CardView | None
    pick: str
    """Changes whenever the player's pick of a card should give way to `next_attacker`."""
    tools: tuple[Tool, ...]
    bioweapons: tuple[BioweaponView, ...]
    decks: Decks
    pool: int
    burned: int
    endgame: str | None
    ends_now: bool
    """The game would be over if the turn ended as things stand."""
    costs: tuple[int, ...] = tuple(COSTS_OFFERED)
    healths: tuple[int, ...] = tuple(HEALTHS_OFFERED)


def view_for(state: State, player: int | None) -> View:
    count = len(state.players)
    boards = tuple(_board(state, (state.first + seat) % count) for seat in range(count))
    playing = [board for board in boards if not board.retired]
    mine = next((board for board in playing if board.number == player), None)
    field = mine.field if mine else ()
    phase = state.turn.phase if player == state.turn.player else None
    ready = [card for card in field if card.kind == "infantry" and not card.attacked]
    later = PHASES[PHASES.index(state.turn.phase) + 1 :]
    return View(
        two_player=state.two_player,
        setup=None if state.turn.number else _setup(state),
        turn=state.turn.model_copy(),
        phases=PHASES,
        next_phase=later[0] if later else None,
        boards=boards,
        mine=mine,
        rivals=tuple(board for board in playing if board is not mine),
        next_attacker=ready[0] if ready and phase == "command" else None,
        pick=f"wp-pick-{state.turn.number}-{phase}-{state.next_card}-{len(field)}-{len(ready)}",
        tools=_tools(phase, state.turn.voided),
        bioweapons=tuple(_bioweapon(*each) for each in _in_place(state)),
        decks=state.decks.model_copy(),
        pool=state.pool,
        burned=state.burned,
        endgame=state.endgame,
        ends_now=not state.finished and ends_with_this_turn(state),
    )


def _tools(own_phase: Phase | None, voided: bool) -> tuple[Tool, ...]:
    return (
        Tool("play", own_phase == "command"),
        Tool("recruit", own_phase == "recruitment"),
        Tool("void", own_phase in ("command", "end") and not voided),
        Tool("ability", True),
    )


def _in_place(state: State) -> list[tuple[Space, Bioweapon]]:
    """A database may reorder the keys of stored JSON."""
    spaces: tuple[Space, ...] = ("left", "right", "horde")
    return [(space, state.bioweapons[space]) for space in spaces if space in state.bioweapons]


def _setup(state: State) -> Setup:
    offers = tuple(
        Offer(warlord, faction, complexity, objection(state, warlord) is None)
        for faction, warlords in FACTIONS.items()
        for warlord, complexity in warlords.items()
    )
    count = len(state.players)
    return Setup(state.choosing, offers, BIOWEAPONS_PER_PLAYER * count, POOL_PER_PLAYER * count)


def _board(state: State, number: int) -> Board:
    player = state.players[number]
    return Board(
        number=number,
        warlord=player.warlord,
        faction=FACTION_OF.get(player.warlord or ""),
        coins=player.coins,
        points=player.points,
        territories=len(player.territories),
        territory_points=player.points - player.coins,
        defence=player.defence,
        full_defence=player.full_defence,
        field=tuple(_card(state, card) for card in player.field),
        holds_token=not state.two_player and number == state.order[-1],
        retired=player.retired,
    )


def _card(state: State, card: Card) -> CardView:
    defence = card.defence + card.bonus
    numbers = {"infantry": state.attack_of(card), "territory": card.points}
    return CardView(
        id=card.id,
        kind=card.kind,
        number=numbers.get(card.kind, defence),
        defence=defence,
        attacked=card.attacked,
        activated=card.activated,
        stats=tuple(Stat(stat, STAT_NAMES[stat], getattr(card, stat)) for stat in STATS[card.kind]),
    )


def _bioweapon(space: Space, bioweapon: Bioweapon) -> BioweaponView:
    left = None if bioweapon.health is None else bioweapon.health - bioweapon.damage
    usual = tuple(HEALTH.get(bioweapon.grade, ()))
    return BioweaponView(space, called(space), bioweapon.grade, bioweapon.health, left, usual)
