"""The one card of the prize-giving that is up. No screen is sent a later one."""

from dataclasses import dataclass

from campaigns.clock import ceremony
from refereedesk.briefings.awards import Prize
from refereedesk.briefings.scores import FinalRow, results
from refereedesk.briefings.sources import Sources


@dataclass(frozen=True)
class CeremonyCard:
    """The first has neither a prize nor rows."""

    number: int
    last: int
    paused: bool
    prize: Prize | None
    rows: list[FinalRow]
    """One faction in its place, or on the last card, all who have won."""
    plain: bool
    tied: bool
    """Another faction has the same place."""


def ceremony_card(sources: Sources) -> CeremonyCard | None:
    state = sources.state
    if not (state.ceremony and (final := results(state, sources.names))):
        return None
    last = ceremony.length(state) - 1
    number = min(state.ceremony.card, last)
    won = [row for row in final.rows if row.faction in final.winners]
    places = [[row] for row in reversed(final.rows) if row not in won]
    cards: list[Prize | list[FinalRow]] = [[], *final.awards, *places, won]
    card = cards[number]
    prize, rows = (card, []) if isinstance(card, Prize) else (None, card)
    tied = any(each.rank == row.rank for row in rows for each in final.rows if each not in rows)
    return CeremonyCard(number, last, state.ceremony.until is None, prize, rows, final.plain, tied)
