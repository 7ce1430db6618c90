"""The report for a terminal."""

from campaigns.rules.words import counted
from refereedesk.map_library.fairness.report import NEAR, Report

BAR = 30
HEADINGS = ("Homeland", f"Neutral in {NEAR}", "To rival land", "To rival Capitol")


def as_text(report: Report) -> str:
    terms, rows = report.terms, report.rows
    width = max(len("Faction"), *(len(row.name) for row in rows))
    longest = max(row.rate for row in rows) or 1
    lines = [f"{'Faction':{width}}  {'  '.join(HEADINGS)}"]
    for row in rows:
        figures = (row.home, row.neutral_nearby, row.to_rival_land, row.to_rival_capitol)
        cells = (f"{n:>{len(heading)}}" for n, heading in zip(figures, HEADINGS, strict=True))
        lines.append(f"{row.name:{width}}  {'  '.join(cells)}")
    lines += [
        "",
        f"{counted(report.played, 'campaign')} of {counted(terms.turns, 'turn')}, "
        f"with {counted(terms.armies, 'army', 'armies')} a faction and no pacts. "
        f"{report.no_winner} had no winner.",
        "",
        f"{'Faction':{width}}  Win rate  95% interval",
        *(
            f"{row.name:{width}}  {row.rate:7.1f}%  {row.low:4.1f} to {row.high:<5.1f}  "
            + "#" * round(BAR * row.rate / longest)
            for row in rows
        ),
        "",
        f"{'Warning: unfair' if report.verdict == 'unfair' else report.verdict.title()}. "
        f"{report.summary}",
    ]
    return "\n".join(line.rstrip() for line in lines)
