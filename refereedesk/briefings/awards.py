"""Awards as they are read out."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.rules.words import counted
from campaigns.state.awards import Award, Merit

TITLES: dict[Merit, tuple[str, str, str]] = {
    "wins": ("The Champion", "battle won", "battles won"),
    "provinces": ("The Conqueror", "province taken", "provinces taken"),
    "cards_won": ("The Plunderer", "resource card won", "resource cards won"),
    "dispatches": ("The Swift", "dispatch delivered", "dispatches delivered"),
    "returns": ("The Phoenix", "return from defeat", "returns from defeat"),
    "pacts_kept": ("The Faithful", "pact kept", "pacts kept"),
    "betrayals": ("The Oathbreaker", "pact broken", "pacts broken"),
}


@dataclass(frozen=True)
class Prize:
    title: str
    names: list[str]
    factions: list[str]
    reason: str
    """Empty for a referee's own."""


def prizes(awards: Iterable[Award]) -> list[Prize]:
    return [
        Prize(
            title=TITLES[award.merit][0] if award.merit else award.title,
            names=[winner.name for winner in award.winners],
            factions=sorted({winner.faction for winner in award.winners}),
            reason=counted(award.count, *TITLES[award.merit][1:]) if award.merit else "",
        )
        for award in awards
    ]
