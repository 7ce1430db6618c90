"""What the reports at a table add up to (B4, D3, D7, D9)."""

from dataclasses import replace

from campaigns.rules.war import Battle, Details, Report


def disputed(battle: Battle) -> bool:
    return len({report.claim for report in battle.reports.values()}) > 1


def agreed(battle: Battle, report: Report) -> Report:
    """The result, with the score and the note of whoever else reported it and gave them.

    Only the loser's word makes a defeat crushing.
    """
    same = {army: each for army, each in battle.reports.items() if each.claim == report.claim}
    given = [each.details for each in (report, *same.values()) if each.details]
    admitted = (each.details for army, each in same.items() if army in report.fallen)
    details = Details(
        crushing=any(each and each.crushing for each in admitted),
        forfeit=any(each.forfeit for each in given),
        scores=next((each.scores for each in given if each.scores), {}),
        note=next((each.note for each in given if each.note), None),
    )
    return replace(report, details=details.if_any())
