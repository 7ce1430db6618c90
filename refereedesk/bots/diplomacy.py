"""A bot Overlord's pacts. It makes them on a whim, and now and then breaks one."""

from collections.abc import Iterator
from typing import Any

from refereedesk.bots.sitting import Sitting
from refereedesk.briefings.players import PlayerBriefing

CHANCE_TO_OFFER = 0.3
CHANCE_TO_ACCEPT = 0.6
CHANCE_OF_AN_OPEN_PACT = 0.6
CHANCE_TO_BREAK = 0.2
"""In each turn of a pact."""
TURNS = (2, 5)


def actions(b: PlayerBriefing, sitting: Sitting) -> Iterator[dict[str, Any]]:
    if b.rules.pacts and not (b.time.practice or b.seat.faction in b.cast.left_the_war):
        yield from _answers(b, sitting)
        yield from _breakings(b, sitting)
        yield from _offer(b, sitting)


def allies(b: PlayerBriefing) -> list[str]:
    """Those whom it will leave in peace at this bell."""
    own = b.seat.faction or ""
    kept = (each for each in b.pacts if not (each.lapses or each.breaking))
    return [pact.ally_of(own) for pact in kept if own in pact.factions]


def _answers(b: PlayerBriefing, sitting: Sitting) -> Iterator[dict[str, Any]]:
    own = b.seat.faction
    for offer in (each for each in b.pact_offers if each.to == own and not each.declined):
        willing = sitting.rng(own, "accept", b.time.turn, offer.by).random() < CHANCE_TO_ACCEPT
        accept = willing and not offer.barred
        yield {"type": "answer_pact", "faction": offer.by, "accept": accept}
    for pact in (each for each in b.pacts if each.ending and own not in each.ending):
        yield {"type": "end_pact", "faction": pact.ending[0]}


def _breakings(b: PlayerBriefing, sitting: Sitting) -> Iterator[dict[str, Any]]:
    own, turn = b.seat.faction or "", b.time.turn
    for pact in (each for each in b.pacts if own in each.factions and each.since < turn):
        ally = pact.ally_of(own)
        if ally in allies(b) and sitting.rng(own, "break", turn, ally).random() < CHANCE_TO_BREAK:
            yield {"type": "break_pact", "faction": ally, "turn": turn}


def _offer(b: PlayerBriefing, sitting: Sitting) -> Iterator[dict[str, Any]]:
    """One pact at a time, and none where there is nobody else left to fight."""
    own, rng = b.seat.faction, sitting.rng(b.seat.faction, "offer", b.time.turn)
    others = [t.id for t in b.cast.teams if t.id != own and t.id not in b.cast.left_the_war]
    busy = any(own in each.factions for each in b.pacts) or b.pact_offers
    if busy or len(others) < 2 or b.time.turn == b.time.turns or rng.random() >= CHANCE_TO_OFFER:
        return
    yield {
        "type": "offer_pact",
        "faction": rng.choice(others),
        "last_turn": min(b.time.turn + rng.randint(*TURNS), b.time.turns),
        "open": rng.random() < CHANCE_OF_AN_OPEN_PACT,
    }
