"""A bot's armies and garrisons, read alike from a Warlord's briefing and from a one-page one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from refereedesk.briefings.battle_room import WarlordBriefing
from refereedesk.briefings.players import OwnArmy, PlayerBriefing
from refereedesk.briefings.public import Briefing


@dataclass(frozen=True)
class Piece:
    """An army or a garrison, and the briefing of the seat that acts for it."""

    own: OwnArmy
    briefing: Briefing

    @property
    def id(self) -> str:
        return self.own.army

    @property
    def seat(self) -> str:
        return self.briefing.seat.id


def of(briefings: Iterable[Briefing], duty: Literal["orders", "fights"]) -> list[Piece]:
    """Each piece once, although a person with several seats is told of it in every one."""
    found: dict[str, Piece] = {}
    # A Messenger's seat can be left to a bot while its holder plays the others.
    for briefing in sorted(briefings, key=lambda each: each.role == "messenger"):
        for own in _own(briefing):
            if getattr(own, duty):
                found.setdefault(own.army, Piece(own, briefing))
    return list(found.values())


def _own(b: Briefing) -> Iterator[OwnArmy]:
    if isinstance(b, PlayerBriefing):
        yield from b.own
    elif isinstance(b, WarlordBriefing) and b.army:
        barred = b.stands or (b.status == "engaged" and not b.rules.orders_while_engaged)
        yield OwnArmy(
            army=b.army,
            orders=True,
            fights=True,
            status=b.status,
            province=b.whereabouts.province if b.whereabouts else None,
            retreated=b.stands,
            returns_in=b.returns_in,
            return_left=b.return_left,
            may_order=not barred,
            order=b.order,
            receipt=b.receipt,
            cards=b.cards,
            table=b.table,
            duel=b.duel,
            last_duel=b.last_duel,
            goal=b.lesson.goal if b.lesson else None,
        )
