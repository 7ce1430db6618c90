"""What the open reports at a table add up to (B4, D3, D7, D9)."""

from collections.abc import Collection
from dataclasses import replace

from campaigns.rules.options import Options
from campaigns.rules.war import Battle, Details, OpenReport, Report, Scores, War


def agree(one: Report, other: Report) -> bool:
    """Whether both tell of a draw, or of some army's defeat by the same victor."""
    if one.drawn or other.drawn:
        return one.drawn and other.drawn
    return one.by == other.by and _share_a_loser(one, other)


def clash(war: War, battle: Battle, one: OpenReport, other: OpenReport) -> bool:
    """Whether they cannot both be true. Where several sides fight, most pairs can."""
    first, second = one.says, other.says
    if first.drawn != second.drawn:
        draw, defeat = (one, second) if first.drawn else (other, first)
        return draw.reporter in defeat.fallen or ends(war, battle, defeat)
    reversed_ = first.by in second.fallen and second.by in first.fallen
    return reversed_ or (first.by != second.by and _share_a_loser(first, second))


def ends(war: War, battle: Battle, result: Report) -> bool:
    return result.drawn or not war.at_odds(set(battle.armies) - set(result.fallen))


def is_disputed(war: War, battle: Battle, report: OpenReport) -> bool:
    others = battle.open_reports
    return bool(report.disputed_by) or any(clash(war, battle, report, each) for each in others)


def is_in_the_game(war: War, battle: Battle, report: OpenReport, armies: Collection[str]) -> bool:
    """Only those who played are asked about a report. Everyone with a foe is in a draw (T2)."""
    says = report.says
    players = war.at_odds(battle.armies) if says.drawn else (*says.fallen, says.by)
    return any(army in armies for army in players)


def is_agreed(war: War, battle: Battle, report: OpenReport, options: Options) -> bool:
    """A draw takes every side's word, and a defeat the loser's.

    In two rooms, two sides' word does as well, since a loser may have no phone.
    """
    if report.admitted and _is_the_losers_to_say(war, battle, report.says, options):
        return True
    if is_disputed(war, battle, report):
        return False
    seconded = (each for each in battle.open_reports if _bears_out(each.says, report.says))
    sides = war.sides(each.reporter for each in seconded)
    if report.says.drawn:
        return sides >= war.sides(war.at_odds(battle.armies))
    return len(sides) > 1 and (report.admitted or options.two_rooms)


def _is_the_losers_to_say(war: War, battle: Battle, says: Report, options: Options) -> bool:
    """A loser cannot choose who gets their stake, or the win, against another's word."""
    said = (each.says for each in battle.open_reports if _share_a_loser(each.says, says))
    victors = {each.by for each in said}
    if any(battle.played.get(army) for army in says.fallen):
        return len(victors) == 1 and bool(says.by and war.side(says.by) != war.side(says.army))
    return not win_counts(war, battle, options) or len(war.sides(filter(None, victors))) < 2


def win_counts(war: War, battle: Battle, options: Options) -> bool:
    return options.results_count or war.garrison_in(battle.province) is not None


def would_cut_another_short(war: War, battle: Battle, report: OpenReport) -> bool:
    """Whether it would end the battle, in which some other game's report is still open."""
    others = (each for each in battle.open_reports if not clash(war, battle, report, each))
    waiting = {army for each in others for army in each.says.fallen} - set(report.says.fallen)
    return bool(waiting) and ends(war, battle, report.says)


def agreeing(battle: Battle, report: OpenReport) -> list[OpenReport]:
    return [each for each in battle.open_reports if agree(each.says, report.says)]


def as_a_result(battle: Battle, report: OpenReport) -> Report:
    """With the score and the note of whoever else reported it and gave them.

    Only the loser's word makes a defeat crushing.
    """
    given = [each.says.details for each in agreeing(battle, report) if each.says.details]
    scores = [each.scores for each in given if each.scores]
    own = report.says.details
    details = Details(
        crushing=bool(report.admitted and own and own.crushing),
        forfeit=any(each.forfeit for each in given),
        scores=scores[0] if scores else {},
        note=next((each.note for each in reversed(given) if each.note), None),
        other_scores=next((each for each in scores if _differ(each, scores[0])), None),
    )
    return replace(report.says, details=details.if_any())


def latest_by_reporter(battle: Battle) -> dict[str, Report]:
    return {each.reporter: each.says for each in battle.open_reports}


def _differ(one: Scores, other: Scores) -> bool:
    return any(other.get(army, score) != score for army, score in one.items())


def _bears_out(one: Report, other: Report) -> bool:
    return agree(one, other) and set(one.fallen) >= set(other.fallen)


def _share_a_loser(one: Report, other: Report) -> bool:
    return not set(one.fallen).isdisjoint(other.fallen)
