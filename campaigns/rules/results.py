"""What a defeat or a draw does to the war (B4, X2, X3, D3 to D5, G4)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from campaigns.rules import battle_ends, earnings, refuges
from campaigns.rules.board import Board
from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.options import Options
from campaigns.rules.refuges import Refuges
from campaigns.rules.war import Battle, Details, Report, War


@dataclass(frozen=True)
class Ruleset:
    """What a result depends on, besides the war."""

    board: Board
    options: Options

    def refuges(self, war: War, armies: Sequence[str]) -> Refuges:
        """Empty where armies do not retreat."""
        return refuges.choose(war, self.board, armies) if self.options.defeat == "retreat" else {}


def enter(war: War, battle: Battle, result: Report, turn: int, rules: Ruleset) -> Outcome:
    check(war, battle, result)
    if turn < battle.first_turn:
        raise Refusal("before_battle", f"That battle began in turn {battle.first_turn}.")
    return carry_out(war, battle, result, turn, rules)


def carry_out(war: War, battle: Battle, result: Report, turn: int, rules: Ruleset) -> Outcome:
    """Unchecked, for a report, whose victor may have left the table since."""
    return (_draw if result.drawn else _defeat)(war, battle, result, turn, rules)


def check(war: War, battle: Battle, result: Report, absent: Collection[str] = ()) -> None:
    """It may also name those `absent` from the table."""
    if result.by in result.fallen:
        raise BadInput("own_victor", "An army that falls cannot also be the victor.")
    scored = result.details.scores if result.details else ()
    for army in filter(None, [result.army, *result.fallen, result.by, *scored]):
        if war.piece(army).id not in (*battle.armies, *absent):
            raise Refusal("not_at_table", f"'{army}' is not at table {battle.table}.")


def rivals(war: War, battle: Battle, army: str) -> list[str]:
    """With any allies, whom it may meet in a battle of several sides (T2)."""
    return [each for each in battle.armies if war.side(each) != war.side(army)]


def _defeat(war: War, battle: Battle, result: Report, turn: int, rules: Ruleset) -> Outcome:
    beaten, victor = result.fallen, result.by
    crushing = result.details is not None and result.details.crushing
    safe = {} if crushing else rules.refuges(war, beaten)
    if victor:
        battle, heir = battle_ends.fighting(battle), victor
    else:  # X3: with no victor, a lone loser's stake still goes to the only rival left.
        left = war.foes(beaten[0], battle.armies) if len(beaten) == 1 else []
        heir = left[0] if len(left) == 1 else ""
    how = Kind.ELIMINATED if victor else Kind.FELL
    war, lost = lose(war, battle, beaten, heir or None, turn, how, safe, result.details)
    war, taken = _take(war, battle, beaten) if rules.options.victor_takes_province else (war, [])
    war, earned = earnings.for_defeat(war, rules.options, beaten, victor) if victor else (war, [])
    return war, [*lost, *taken, *earned]


def lose(
    war: War,
    battle: Battle,
    beaten: Sequence[str],
    heir: str | None,
    turn: int,
    how: Kind,
    safe: Refuges,
    details: Details | None = None,
) -> Outcome:
    """Each goes to its refuge, or is destroyed as `how` says. Their stakes go to `heir`."""
    events = []
    for army in beaten:
        stake, battle = battle.played.get(army, 0), battle_ends.without(battle, army)
        fall = Event(how, army, battle.province, other=heir, number=turn, details=details)
        war, left = _leave(war, fall, safe)
        war, battle, paid = _pay(war, battle, fall, stake)
        events += [*left, *paid]
        details = None  # They are of the result, and so are told once.
    war, ending = battle_ends.settle(war, battle)
    return war, events + ending


def _leave(war: War, fall: Event, safe: Refuges) -> Outcome:
    army, turn = fall.army or "", fall.number or 0
    victor = fall.other if fall.kind is Kind.ELIMINATED else None
    if army in war.garrisons:
        gone = replace(fall, kind=Kind.GARRISON_BEATEN if victor else Kind.GARRISON_FELL)
        return war.with_garrison(replace(war.garrisons[army], province=None)), [gone]
    if refuge := safe.get(army):
        war, retreat = _retreat(war, army, refuge, turn)
        return war, [replace(fall, kind=Kind.BEATEN if victor else Kind.LOST), retreat]
    cornered = [Event(Kind.NO_REFUGE, army, fall.province)] if army in safe else []
    destroyed = replace(war.armies[army], province=None, destroyed_turn=turn, retreated_turn=None)
    return war.with_armies(destroyed), [*cornered, fall]


def _pay(war: War, battle: Battle, fall: Event, stake: int) -> tuple[War, Battle, list[Event]]:
    army, heir = fall.army or "", fall.other
    if not stake:
        return war, battle, []
    if heir and heir in war.armies:
        battle = replace(battle, won={**battle.won, heir: battle.won.get(heir, 0) + stake})
        won = Event(Kind.CARDS_WON, heir, other=army, number=stake)
        return war.with_cards(heir, stake), battle, [won]
    if heir or fall.kind is Kind.STORMED:
        kind = Kind.CARDS_REMOVED if fall.kind is Kind.STORMED else Kind.CARDS_LOST
        return replace(war, removed=war.removed + stake), battle, [Event(kind, army, number=stake)]
    return war.with_cards(army, stake), battle, []


def _retreat(war: War, army: str, refuge: str, turn: int) -> tuple[War, Event]:
    before = war.armies[army]
    after = replace(before, province=refuge, retreated_turn=turn)
    return war.with_armies(after), Event(Kind.RETREATED, army, before.province, refuge)


def _take(war: War, battle: Battle, beaten: Sequence[str]) -> Outcome:
    """D5, T3."""
    left = [each for each in battle.armies if each not in beaten]
    if len(war.sides(left)) != 1 or war.garrison_in(battle.province):
        return war, []
    faction = war.side(left[0])
    if not war.hostile(war.control.get(battle.province), faction):
        return war, []
    taken = Event(Kind.TAKEN, left[0], battle.province, faction=faction)
    return war.with_control({**war.control, battle.province: faction}), [taken]


def _draw(war: War, battle: Battle, result: Report, turn: int, rules: Ruleset) -> Outcome:
    safe = rules.refuges(war, intruders(war, battle))
    war, parted = part(war, battle, turn, safe, result.details)
    war, earned = earnings.for_draw(war, rules.options, war.at_odds(battle.armies))
    return war, parted + earned


def intruders(war: War, battle: Battle) -> list[str]:
    """The armies of all but the side that holds the province, and its allies (T4)."""
    garrison = war.garrison_in(battle.province)
    holder = war.side(garrison.id) if garrison else war.control.get(battle.province)
    return [each for each in battle.armies if war.hostile(war.side(each), holder)]


def part(
    war: War, battle: Battle, turn: int, safe: Refuges, details: Details | None = None
) -> Outcome:
    """D4: ends a battle in a draw. Those that have a refuge go there."""
    first, *others = battle.armies
    drawn = Event(Kind.DRAWN, first, battle.province, others=tuple(others), details=details)
    war, events = war.with_battle_ended(battle), [drawn]
    for army in (each for each in battle.armies if each in safe):
        event = Event(Kind.NO_REFUGE, army, battle.province)
        if refuge := safe[army]:
            war, event = _retreat(war, army, refuge, turn)
        events.append(event)
    return war, events
