"""The turn file: one turn in, its result out, with no database."""

import secrets
from dataclasses import asdict
from typing import Any

from pydantic import Field, ValidationError

from campaigns import limits
from campaigns.limits import D20, Id, Input, Number, OptionsInput, Turns
from campaigns.maps.reading import read_map
from campaigns.rules import scoring
from campaigns.rules.bell import Bell
from campaigns.rules.board import Board
from campaigns.rules.dice import Dice
from campaigns.rules.errors import BadInput
from campaigns.rules.narration import Names
from campaigns.rules.options import Options
from campaigns.rules.orders import Command, Order, well_formed
from campaigns.rules.resolution import Resolution, resolve
from campaigns.rules.war import Army, Battle, BattleState, War, factions_among


class ArmyInput(Input):
    id: Id
    faction: Id
    province: Id | None = None
    destroyed_turn: Number | None = None
    times_refused: Number = 0


class BattleInput(Input):
    province: Id
    state: BattleState
    armies: list[Id] = []
    entrants: list[Id] = []
    """Both lists are ignored. They are allowed so that a result's battles can be fed back."""


class OrderInput(Input):
    command: Command
    to: Id | None = None


class TurnFile(Input):
    format: int = Field(1, ge=1, le=1)
    map: dict[str, Any]
    factions: list[Id] = Field(min_length=2, max_length=limits.MAX_FACTIONS)
    rules: OptionsInput = OptionsInput()
    turn: Turns
    last_turn: bool = False
    control: dict[Id, Id]
    armies: list[ArmyInput]
    battles: list[BattleInput] = []
    orders: dict[Id, OrderInput] = {}
    rolls: dict[Id, list[D20]] = {}
    refusals: dict[Id, list[Id]] = {}


def adjudicate(data: object) -> dict[str, Any]:
    """Resolves a parsed turn file. Raises `BadInput` with the place and the cause."""
    if not isinstance(data, dict):
        raise BadInput("bad_turn_file", "A turn must be a JSON object.")
    try:
        file = TurnFile.model_validate(data)
    except ValidationError as error:
        raise BadInput("bad_turn_file", limits.describe(error)) from None
    board = read_map(file.map).board()
    _check_references(file, board)
    war = _war(file)
    bell = Bell(
        board=board,
        options=Options(**file.rules.model_dump()),
        dice=Dice(secrets.token_hex()),
        turn=file.turn,
        last=file.last_turn,
        orders={army: _order(board, army, order) for army, order in file.orders.items()},
        engaged=war.engaged(),
        rolls=file.rolls,
        answers={by: dict.fromkeys(armies, False) for by, armies in file.refusals.items()},
    )
    return _result(resolve(war, bell), bell)


def _bad(place: str, cause: str) -> BadInput:
    return BadInput("bad_turn_file", f"{place}: {cause}")


def _check_references(file: TurnFile, board: Board) -> None:
    armies = [army.id for army in file.armies]
    provinces = list(board.provinces)
    for place, what, used, known in (
        ("factions", "faction with a Capitol", file.factions, list(board.capitols)),
        ("control", "province", file.control, provinces),
        ("control", "faction in play", file.control.values(), file.factions),
        ("armies", "faction in play", [a.faction for a in file.armies], file.factions),
        ("armies", "province", [a.province for a in file.armies if a.province], provinces),
        ("battles", "province", [battle.province for battle in file.battles], provinces),
        ("orders", "army", file.orders, armies),
        ("rolls", "army", file.rolls, armies),
        ("refusals", "faction in play", file.refusals, file.factions),
        ("refusals", "army", [a for each in file.refusals.values() for a in each], armies),
    ):
        if unknown := set(used) - set(known):
            raise _bad(place, f"there is no {what} called '{min(unknown)}'.")
    battles = [battle.province for battle in file.battles]
    for place, ids in (("factions", file.factions), ("armies", armies), ("battles", battles)):
        if len(set(ids)) < len(ids):
            raise _bad(place, f"'{next(i for i in ids if ids.count(i) > 1)}' is listed twice.")


def _war(file: TurnFile) -> War:
    for army in file.armies:
        if (army.province is None) == (army.destroyed_turn is None):
            raise _bad("armies", f"'{army.id}' needs either a province or a destroyed_turn.")
    for faction in file.factions:
        if sum(army.faction == faction for army in file.armies) > limits.MAX_ARMIES:
            raise _bad("armies", f"'{faction}' has more than {limits.MAX_ARMIES} armies.")
    armies = {army.id: Army(**army.model_dump()) for army in file.armies}
    war = War(tuple(file.factions), file.control, armies, battles_opened=len(file.battles))
    occupants = war.occupants()
    for number, battle in enumerate(file.battles, start=1):
        present = occupants.get(battle.province, [])
        if len(factions_among(present)) < 2:
            raise _bad("battles", f"'{battle.province}' does not hold armies of two factions.")
        seated = tuple(sorted(army.id for army in present))
        war = war.with_battle(Battle(number, battle.province, number, seated, battle.state))
    return war


def _order(board: Board, army: str, order: OrderInput) -> Order:
    try:
        return well_formed(board, order.command, order.to)
    except BadInput as error:
        raise _bad(f"orders.{army}", error.message) from None


def _result(resolution: Resolution, bell: Bell) -> dict[str, Any]:
    war = resolution.war
    standings = scoring.standings(bell.board, war.factions, war.control)
    outcomes: dict[str, list[dict[str, Any]]] = {army: [] for army in sorted(war.armies)}
    for event in resolution.events:
        line = Names().tell(event)
        told = {"event": event.kind, "ruling": line.ruling, "text": line.text}
        outcomes[event.army or ""].append(told | ({"rolls": event.rolls} if event.rolls else {}))
    return {
        "control": dict(sorted(war.control.items())),
        "positions": dict(sorted(war.positions().items())),
        "battles": [
            {
                "province": battle.province,
                "state": battle.state,
                "armies": list(battle.armies),
                "entrants": sorted(battle.entrants),
            }
            for battle in sorted(war.battles, key=lambda battle: battle.province)
        ],
        "standings": [asdict(row) for row in standings],
        "winners": scoring.winners(standings) if bell.last else [],
        "outcomes": outcomes,
    }
