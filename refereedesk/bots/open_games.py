"""What a bot does about its faction's open game (L8)."""

from collections.abc import Iterator

from campaigns.people.seating import overlord_id
from refereedesk.bots.carriers import Intent
from refereedesk.bots.results import CHANCE_OF_A_DRAW
from refereedesk.bots.sitting import Sitting
from refereedesk.briefings.players import PlayerBriefing

CHANCE_TO_DECLINE = 0.1


def intents(b: PlayerBriefing, sitting: Sitting) -> Iterator[Intent]:
    """Two bots pretend to play. A game with a person is theirs to report or decline."""
    game, own = b.open_game, b.seat.faction or ""
    if not (game and b.time.running and overlord_id(game.rival_of(own)) in sitting.holders):
        return
    rng, rival = sitting.rng(None, "open game", game.turn, game.factions), game.rival_of(own)
    reporter, winner = rng.choice(game.factions), rng.choice(game.factions)
    result = None if rng.random() < CHANCE_OF_A_DRAW else winner
    report = {"type": "report_open_game", "faction": rival, "winner": result}
    if game.report and game.report.reporter == rival and game.report.winner == result:
        yield b.seat.id, report
    elif game.report is None and reporter == own and not b.time.result_awaited:
        declines = rng.random() < CHANCE_TO_DECLINE
        yield b.seat.id, {"type": "decline_open_game", "faction": rival} if declines else report
