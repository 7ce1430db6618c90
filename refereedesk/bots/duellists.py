"""Bots at table games, in a campaign and at practice tables."""

import secrets
from collections.abc import Iterator
from typing import Any

from battles.actions.playing import MakeMove
from battles.games.catalogue import game_named
from battles.games.dice import Cup
from battles.practice import gate
from campaigns import seeds
from campaigns.people import seating
from campaigns.state.document import State
from refereedesk.bots.carriers import Intent
from refereedesk.briefings import games
from refereedesk.briefings.games import DuelBriefing


def next_move(duel: DuelBriefing | None, seed: str) -> dict[str, Any] | None:
    """The fields of a `duel_move`, if the game is waiting for whoever got this briefing."""
    seen = duel and duel.sight
    if not duel or not seen or seen.me is None or not seen.players[seen.me].waiting:
        return None
    move = game_named(seen.game).bot(seen.view, Cup(seed)).model_dump(mode="json")
    return {
        "type": "duel_move",
        "duel": duel.id,
        "beat": seen.beat,
        "player": seen.me,
        "move": move,
    }


def intents(state: State, seed: str) -> Iterator[Intent]:
    """At most one move at each table, since one move can make another stale."""
    for duel in (each for each in state.duels if each.live):
        battle = state.war.battle_of(duel.armies[0])
        for side, army in enumerate(duel.armies):
            seat = state.commander(army) or state.seats[seating.REFEREE]
            briefing = games.running_duel(state, battle, seat) if seat.plays == "bot" else None
            if action := _play_side(briefing, side, f"{seed}:{state.entries}:{duel.id}"):
                yield seat.id, action
                break


def _play_side(duel: DuelBriefing | None, side: int, seed: str) -> dict[str, Any] | None:
    """A referee who plays a garrison first has to turn to its side of the game."""
    seen = duel and duel.sight
    if not duel or not seen or not seen.players[side].waiting:
        return None
    if seen.me == side:
        return next_move(duel, seed)
    turn_to_it = {"type": "duel_show", "duel": duel.id, "player": side}
    return turn_to_it if seen.players[side].here else None


def practise(table_id: str) -> None:
    table = gate.load(table_id).table
    for device in (place.device or "" for place in table.places if place.bot):
        duel = games.practice(table, device).duel
        serial = duel and duel.sight and duel.sight.serial
        if move := next_move(duel, f"{seeds.fresh()}:{serial}"):
            gate.submit(table_id, MakeMove(id=secrets.token_hex(8), **move), device)
            return
