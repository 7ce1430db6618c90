"""The turn file: one turn in, its result out, with no database."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Annotated, Any

from pydantic import Field, ValidationError

from campaigns import limits, seeds
from campaigns.limits import D20, Id, Input, Name, Number, OptionsInput, Points, Turns
from campaigns.maps.reading import read_map
from campaigns.rules import diplomacy, garrisons, results, scoring, size_lines
from campaigns.rules.bell import Bell
from campaigns.rules.board import Board
from campaigns.rules.dice import Dice
from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.events import Event, Kind
from campaigns.rules.narration import Names
from campaigns.rules.options import Options
from campaigns.rules.orders import Command, Order, well_formed
from campaigns.rules.pacts import Pact
from campaigns.rules.resolution import resolve
from campaigns.rules.score_lines import ScoreLine, total
from campaigns.rules.war import Army, Battle, BattleState, Details, Garrison, Report, War


class ArmyInput(Input):
    id: Id
    faction: Id
    province: Id | None = None
    destroyed_turn: Number | None = None
    times_refused: Number = 0
    overlord: bool = False


class GarrisonInput(Input):
    id: Id
    name: Name | None = None
    province: Id
    points: Points = 0


class BattleInput(Input):
    province: Id
    state: BattleState
    armies: list[Id] = []
    entrants: list[Id] = []
    sizes: dict[Id, Number] = {}
    """These three are ignored. They are allowed so that a result's battles can be fed back."""


class OrderInput(Input):
    command: Command
    to: Id | None = None


class ResultInput(Input):
    """A defeat has `army`, and a draw names its province in `draw`."""

    army: Id | None = None
    by: Id | None = None
    together_with: list[Id] = []
    crushing: bool = False
    draw: Id | None = None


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
    garrisons: list[GarrisonInput] = Field([], max_length=limits.MAX_GARRISONS)
    earned: dict[Id, Annotated[int, Field(ge=-1_000_000, le=1_000_000, strict=True)]] = {}
    results: list[ResultInput] = []
    pacts: list[tuple[Id, Id]] = []
    breaks: list[tuple[Id, Id]] = Field([], description="In each, the breaker is first.")
    fortified: list[Id] = []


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
    rules = results.Ruleset(board, Options(**file.rules.model_dump()))
    war, entered = _enter_results(_war(file, board), file, rules)
    bell = Bell(
        board=board,
        options=rules.options,
        dice=Dice(seeds.fresh()),
        turn=file.turn,
        last=file.last_turn,
        orders={army: _order(rules, army, order) for army, order in file.orders.items()},
        engaged=war.engaged(),
        rolls=file.rolls,
        answers={by: dict.fromkeys(armies, False) for by, armies in file.refusals.items()},
    )
    resolution = resolve(war, bell)
    return _result(resolution.war, [*entered, *resolution.events], bell)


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
        ("fortified", "province that a faction controls", file.fortified, file.control),
        ("earned", "faction in play", file.earned, file.factions),
        ("orders", "army", file.orders, armies),
        ("rolls", "army", file.rolls, armies),
        ("refusals", "faction in play", file.refusals, file.factions),
        ("refusals", "army", [a for each in file.refusals.values() for a in each], armies),
    ):
        if unknown := set(used) - set(known):
            raise _bad(place, f"there is no {what} called '{min(unknown)}'.")
    battles = [battle.province for battle in file.battles]
    pieces = armies + [garrison.id for garrison in file.garrisons]
    lists = {"factions": file.factions, "armies": armies, "battles": battles, "garrisons": pieces}
    for place, ids in lists.items():
        if len(set(ids)) < len(ids):
            raise _bad(place, f"'{next(i for i in ids if ids.count(i) > 1)}' is listed twice.")


def _war(file: TurnFile, board: Board) -> War:
    for army in file.armies:
        if (army.province is None) == (army.destroyed_turn is None):
            raise _bad("armies", f"'{army.id}' needs either a province or a destroyed_turn.")
    for faction in file.factions:
        if sum(army.faction == faction for army in file.armies) > limits.MAX_ARMIES:
            raise _bad("armies", f"'{faction}' has more than {limits.MAX_ARMIES} armies.")
    armies = {army.id: Army(**army.model_dump()) for army in file.armies}
    war = War(
        factions=tuple(file.factions),
        control=file.control,
        armies=armies,
        fortified=tuple(sorted(set(file.fortified))),
        battles_opened=len(file.battles),
        earned={f: (ScoreLine("earlier", 1, points),) for f, points in file.earned.items()},
    )
    for each in file.garrisons:
        with _at(f"garrisons.{each.id}"):
            garrisons.check_place(board, war.control, [*war.garrisons.values()], each.province)
        war = war.with_garrison(Garrison(each.id, each.name or each.id, each.province, each.points))
    war = _with_pacts(war, file)
    for number, battle in enumerate(file.battles, start=1):
        seated = war.pieces_in(battle.province)
        if len(war.sides(seated)) < 2:
            raise _bad("battles", f"'{battle.province}' does not hold armies of two factions.")
        if not war.at_odds(seated):
            raise _bad("battles", f"'{battle.province}' holds only allies.")
        state = "fighting" if war.garrison_in(battle.province) else battle.state
        war = war.with_battle(Battle(number, battle.province, number, seated, state))
    return war


def _with_pacts(war: War, file: TurnFile) -> War:
    """Each was made in the turn before."""
    options = Options(**file.rules.model_dump())
    for number, (one, other) in enumerate(file.pacts):
        with _at(f"pacts.{number}"):
            war, _ = diplomacy.offer(war, Pact((one, other)), file.turn - 1, options)
            war, _ = diplomacy.accept(war, other, one, file.turn - 1, options)
    for number, (breaker, other) in enumerate(file.breaks):
        with _at(f"breaks.{number}"):
            war, _ = diplomacy.seal_breaking(war, breaker, other, file.turn, on=True)
    return war


def _enter_results(war: War, file: TurnFile, rules: results.Ruleset) -> tuple[War, list[Event]]:
    events = []
    for number, each in enumerate(file.results):
        with _at(f"results.{number}"):
            war, entered = results.enter(war, *_read_result(war, each), file.turn, rules)
        events += entered
    return war, events


def _read_result(war: War, result: ResultInput) -> tuple[Battle, Report]:
    if (result.army is None) == (result.draw is None) or (result.draw and result.by):
        raise BadInput("bad_form", "give either 'army' and 'by', or 'draw'.")
    for battle in war.battles:
        if battle.province == result.draw:
            return battle, Report(battle.armies[0], drawn=True)
        if result.army in battle.armies:
            details = Details(crushing=result.crushing).if_any()
            return battle, Report(result.army, result.by, (*result.together_with,), False, details)
    raise BadInput("no_battle", f"'{result.army or result.draw}' has no battle at that point.")


@contextmanager
def _at(place: str) -> Iterator[None]:
    """Names the place in the file of whatever the rules refuse."""
    try:
        yield
    except Refusal as error:
        raise _bad(place, error.message) from None


def _order(rules: results.Ruleset, army: str, order: OrderInput) -> Order:
    with _at(f"orders.{army}"):
        return well_formed(rules.board, rules.options, order.command, order.to)


def _result(war: War, events: list[Event], bell: Bell) -> dict[str, Any]:
    scores = scoring.scores(
        bell.board, war.factions, war.control, bell.last, bell.options, war.earned
    )
    outcomes: dict[str, list[dict[str, Any]]] = {army: [] for army in sorted(war.armies)}
    for event in events:
        line = Names().tell(event)
        told = {"event": event.kind, "ruling": line.ruling, "text": line.text}
        for army in (each for each in event.armies if each in outcomes):
            outcomes[army].append(told | ({"rolls": event.rolls} if event.rolls else {}))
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
            | _sizes(war, battle.sizes)
            for battle in sorted(war.battles, key=lambda battle: battle.province)
        ],
        "standings": [asdict(score.standing) for score in scores],
        "score_lines": {score.faction: list(map(asdict, score.lines)) for score in scores},
        "earned": {faction: total(war.earned.get(faction, ())) for faction in war.factions},
        "garrisons": sorted(war.guarded()),
        "pacts": sorted(sorted(each.factions) for each in war.pacts),
        "fortified": list(war.fortified),
        "open_games": [
            {"factions": list(game.factions)} | _sizes(war, game.sizes) for game in war.open_games
        ],
        "next_turn_is_last": any(event.kind is Kind.SCORE_REACHED for event in events),
        "winners": [score.faction for score in scores if score.winner],
        "outcomes": outcomes,
    }


def _sizes(war: War, sizes: size_lines.Sizes) -> dict[str, dict[str, int]]:
    """A battle that the file gave has none, unless an army has entered it."""
    totals = {side: size_lines.total(size) for side, size in sizes.items() if side in war.factions}
    return {"sizes": totals} if totals else {}
