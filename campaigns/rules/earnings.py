"""Points that a faction earns and keeps (N2, N3, L8), and the score that ends a war (L7)."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.rules import scoring
from campaigns.rules.board import Board
from campaigns.rules.errors import Refusal
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.options import Options
from campaigns.rules.score_lines import Reason, ScoreLine, merged, total
from campaigns.rules.war import War

MOST_AWARDS = 100
"""With different reasons or points, for one faction."""

_HELD: dict[Reason, Reason] = {"provinces": "provinces_held", "rival_capitols": "capitols_held"}


def for_defeat(war: War, options: Options, beaten: Sequence[str], victor: str) -> Outcome:
    """For each hostile army, so that it never matters how many one result covers."""
    if victor in war.garrisons:
        return war, []
    faction, events = war.armies[victor].faction, []
    for loser in sorted(war.foes(victor, beaten)):
        kind, line = _worth(war, options, loser)
        if line.each:
            war = _earn(war, faction, line)
            events.append(Event(kind, victor, other=loser, faction=faction, number=line.each))
    return war, events


def _worth(war: War, options: Options, loser: str) -> tuple[Kind, ScoreLine]:
    if garrison := war.garrisons.get(loser):
        return Kind.EARNED_BY_WIN, ScoreLine("garrison", 1, garrison.points, garrison.name)
    if war.armies[loser].overlord:
        return Kind.EARNED_BY_OVERLORD, ScoreLine("overlords", 1, options.points_overlord)
    return Kind.EARNED_BY_WIN, ScoreLine("wins", 1, options.points_win)


def for_draw(war: War, options: Options, armies: Sequence[str]) -> Outcome:
    factions = {war.armies[each].faction for each in armies if each in war.armies}
    events = []
    for faction in sorted(factions) if options.points_draw else ():
        war = _earn(war, faction, ScoreLine("draws", 1, options.points_draw))
        events.append(Event(Kind.EARNED_BY_DRAW, faction=faction, number=options.points_draw))
    return war, events


def for_open_game(
    war: War, options: Options, factions: Sequence[str], winner: str | None
) -> Outcome:
    line = ScoreLine("wins", 1, options.points_win)
    if winner is None:
        line = ScoreLine("draws", 1, options.points_draw)
    events = []
    for faction in (each for each in factions if winner in (None, each) and line.each):
        war = _earn(war, faction, line)
        events.append(Event(Kind.EARNED_BY_OPEN_GAME, faction=faction, number=line.each))
    return war, events


def award(war: War, faction: str, points: int, reason: str) -> Outcome:
    war = _earn(war, faction, ScoreLine("award", 1, points, reason))
    if sum(line.reason == "award" for line in war.earned[faction]) > MOST_AWARDS:
        raise Refusal("too_many_awards", f"A faction has {MOST_AWARDS} different awards at most.")
    return war, [Event(Kind.AWARDED, faction=faction, number=points, text=reason)]


def for_land(war: War, board: Board, options: Options) -> Outcome:
    events = []
    for faction in sorted(war.factions) if options.score_land == "each_turn" else ():
        land = scoring.land(board, war.factions, war.control, faction, options)
        held = [replace(line, reason=_HELD[line.reason]) for line in land if line.points]
        war = _earn(war, faction, *held)
        events.append(Event(Kind.EARNED_BY_LAND, faction=faction, number=total(held)))
    return war, events


def score_reached(war: War, board: Board, options: Options) -> list[Event]:
    if (goal := options.points_to_win) is None:
        return []
    rows = scoring.standings(board, war.factions, war.control, options, war.earned)
    return [
        Event(Kind.SCORE_REACHED, faction=r.faction, number=goal) for r in rows if r.score >= goal
    ]


def _earn(war: War, faction: str, *lines: ScoreLine) -> War:
    own = merged([*war.earned.get(faction, ()), *lines])
    return replace(war, earned={**war.earned, faction: own})
