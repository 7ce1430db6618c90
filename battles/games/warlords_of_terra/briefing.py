"""Builds the view. Both players may know everything; they differ in what they may do."""

from battles.games.warlords_of_terra import board, combat, effects
from battles.games.warlords_of_terra.checks import is_sudden_moment
from battles.games.warlords_of_terra.damage import Blow
from battles.games.warlords_of_terra.moves.turns import next_phase, next_stop
from battles.games.warlords_of_terra.state import (
    PHASE_TITLES,
    PHASES,
    PLAYERS,
    Item,
    Terra,
    Troop,
    name_of,
    rival,
)
from battles.games.warlords_of_terra.view import (
    Cell,
    Forecast,
    LinkView,
    Plan,
    SideView,
    Stop,
    Target,
    TroopView,
    View,
)


def brief(state: Terra, player: int | None) -> View:
    near = player or 0
    may_act = player == state.active and not state.asked and state.phase != "setup"
    mover = player if may_act and state.phase == "tactics" else None
    troops = {troop.square: _troop(state, troop, mover) for troop in state.troops}
    return View(
        turn=state.turn,
        active=state.active,
        phase=state.phase,
        next_stop=next_stop(state.phase),
        stops=_stops(state, may_act),
        near=_side(state, near, troops),
        far=_side(state, rival(near), troops),
        cells=_cells(state, player, troops),
        chain=tuple(LinkView(link.owner, link.name, link.words) for link in reversed(state.chain)),
        resolving=state.resolving,
        combat=_forecast(state),
        question=state.question,
        targets=_targets(state),
        must_answer=player in state.asked,
        may_act=may_act,
        may_respond=player is not None and is_sudden_moment(state),
    )


def _stops(state: Terra, may_act: bool) -> tuple[Stop, ...]:
    now = PHASES.index("tactics" if state.phase == "closing" else state.phase)
    may_advance = may_act and state.phase != "resource"
    ahead = (next_phase(state.phase), next_stop(state.phase)) if may_advance else ()
    return tuple(
        Stop(phase, PHASE_TITLES[phase], at == now, at < now, at > now and phase in ahead)
        for at, phase in enumerate(PHASES)
        if phase not in ("setup", "closing")
    )


def _side(state: Terra, player: int, troops: dict[int, TroopView]) -> SideView:
    side = state.sides[player]
    loose = [item for item in state.items if item.owner == player and item.bearer is None]
    return SideView(
        player=player,
        kingdom=side.kingdom,
        health=side.health,
        gold=side.gold,
        mana=side.mana,
        power=side.power,
        battle_cards=side.battle_cards,
        location_cards=side.location_cards,
        battle_deck=side.battle_deck,
        discards=side.discards,
        income=state.income(player),
        locations=tuple(state.locations_of(player)),
        armory=tuple(item for item in loose if item.square is None),
        unattached=tuple(item for item in loose if item.square is not None),
        troops=tuple(troop for troop in troops.values() if troop.owner == player),
        recent=tuple(side.recent),
    )


def _troop(state: Terra, troop: Troop, mover: int | None) -> TroopView:
    fight = state.combat
    may_move = troop.owner == mover and not troop.exhausted and not troop.attacked
    return TroopView(
        id=troop.id,
        owner=troop.owner,
        card=troop.card,
        square=troop.square,
        place=board.square_name(troop.square),
        attack=state.stat(troop, "attack"),
        health=state.health_left(troop),
        full_health=state.stat(troop, "health"),
        speed=state.stat(troop, "speed"),
        steps_left=board.steps_left(state, troop),
        absorb=state.stat(troop, "absorb"),
        exhausted=troop.exhausted,
        on_guard=board.is_on_guard(troop),
        preparing=troop.preparing,
        arriving=state.is_arriving(troop.id),
        fighting=fight is not None and troop.id in (fight.attacker, *fight.defenders),
        incoming=_incoming(state, troop.id),
        cornered=troop.owner == mover and board.is_cornered(state, troop),
        items=tuple(state.items_on(troop)),
        charms=tuple(state.charms_on(troop)),
        plans=_plans(state, troop) if may_move else (),
    )


def _plans(state: Terra, troop: Troop) -> tuple[Plan, ...]:
    return tuple(
        Plan(
            square,
            len(board.threats(state, troop.owner, square)),
            tuple(board.targets(state, troop.owner, square)),
        )
        for square in board.reach(state, troop)
    )


def _cells(state: Terra, player: int | None, troops: dict[int, TroopView]) -> tuple[Cell, ...]:
    wary = state.active if player is None else player
    cells = [
        Cell(
            square=square,
            name=board.square_name(square),
            line=next((side for side in PLAYERS if square in board.summoning_line(side)), None),
            threatened=bool(board.threats(state, wary, square)),
            troop=troops.get(square),
            items=tuple(item for item in state.items if item.square == square),
        )
        for square in board.SQUARES
    ]
    cells.sort(key=lambda cell: -(cell.square // board.SIZE))
    return tuple(reversed(cells) if player == 1 else cells)


def _targets(state: Terra) -> tuple[Target, ...]:
    found = [Target(player, player, None, effects.kinds_for(state, player)) for player in PLAYERS]
    for piece in state.pieces():
        place = f"{board.square_name(piece.square)} " if isinstance(piece, Troop) else ""
        kinds = effects.kinds_for(state, piece.id)
        found.append(Target(piece.id, piece.owner, place + name_of(piece), kinds))
    return tuple(found)


def _incoming(state: Terra, ref: int) -> int:
    blows = combat.blows(state, state.combat) if state.combat else []
    return sum(blow.amount for blow in blows if blow.target == ref)


def _forecast(state: Terra) -> tuple[Forecast, ...] | None:
    if state.combat is None:
        return None
    return tuple(_foresee(state, blow) for blow in combat.blows(state, state.combat))


def _foresee(state: Terra, blow: Blow) -> Forecast:
    piece, total = state.piece(blow.target), _incoming(state, blow.target)
    if isinstance(piece, Item):
        fatal = piece.durability == 1
    elif isinstance(piece, Troop):
        fatal = total >= state.health_left(piece)
    else:
        fatal = total >= state.sides[blow.target].health
    victim = name_of(piece) if piece else None
    return Forecast(blow.source, blow.target, victim, blow.amount, isinstance(piece, Item), fatal)
