"""Hands bots their briefings, and their actions to the gate."""

import secrets
from datetime import datetime, timedelta
from functools import lru_cache
from random import Random
from typing import Any

from django.utils import timezone

from campaigns import gate
from campaigns.actions.reading import action_from
from campaigns.people import seating
from campaigns.rules.errors import Refusal
from campaigns.state.document import State
from campaigns.storage import store
from campaigns.storage.campaign_maps import CampaignMap
from refereedesk.bots import duellists, pieces, referee, tables
from refereedesk.bots.carriers import Intent
from refereedesk.bots.players import FactionBots
from refereedesk.bots.sitting import Sitting
from refereedesk.bots.strategy import Strategist
from refereedesk.briefings import Briefer
from refereedesk.briefings.clock import LONG_TURN_SECONDS

# The worker that plays the bots may have a bell to ring, so each pass is short.
ACTIONS_PER_PASS = 10
FOR_SHOW = ("write_dispatch", "take_dispatch")
"""These wait for whatever the war needs."""
REST = timedelta(minutes=10)

_rests: dict[str, tuple[int, datetime]] = {}
"""By campaign: the version in which its bots had nothing to do, and when they look again."""


def is_resting(campaign: str, version: int) -> bool:
    """Bots that stand in for weeks would otherwise think it all through every two seconds."""
    rested, until = _rests.get(campaign, (None, None))
    return rested == version and until is not None and timezone.now() < until


def play_some_actions(campaign: str) -> None:
    loaded, now = store.load(campaign), timezone.now()
    wanted = intents(loaded.state, loaded.map, campaign, now)
    idle = not wanted and not any(duel.live for duel in loaded.state.duels)
    if idle and loaded.state.settings.usual_seconds >= LONG_TURN_SECONDS:
        _rests[campaign] = loaded.version, now + REST
    Random().shuffle(wanted)
    wanted.sort(key=lambda intent: intent[1]["type"] in FOR_SHOW)
    for intent in wanted[:ACTIONS_PER_PASS]:
        attempt(loaded.state, intent)


def play_some_moves(campaign: str) -> bool:
    """Tells whether any duel is running."""
    state = store.load(campaign).state
    wanted = list(duellists.intents(state, campaign)) if state.phase != "finished" else []
    for intent in Random().sample(wanted, min(len(wanted), ACTIONS_PER_PASS)):
        attempt(state, intent)
    return any(duel.live for duel in state.duels)


def attempt(state: State, intent: Intent) -> bool:
    """Like a player's, a bot's action may have been overtaken by the time that it arrives."""
    if state.clock.overdue(timezone.now()):
        return False  # It would ring the bell, though no web process may be there for players.
    try:
        send(state, *intent)
    except Refusal as refusal:
        if refusal.status != 409:
            raise
        return False
    return True


def send(state: State, seat: str, body: dict[str, Any]) -> None:
    action = action_from({"id": secrets.token_hex(8), **body})
    gate.submit(state.id, action, [state.person(state.seats[seat]).code], seat)


def intents(
    state: State, campaign_map: CampaignMap, seed: str, now: datetime | None
) -> list[Intent]:
    briefer = Briefer(state, campaign_map)
    bots = {seat.id for seat in state.seats.values() if seat.plays == "bot"}
    held = frozenset(seat for seat in bots if not state.person(state.seats[seat]).absence)
    foes = {a: state.war.foes(a, each.armies) for each in state.war.battles for a in each.armies}
    sitting = Sitting(seed, now, _played_by(state, bots), held, foes)

    def brief(seat: str) -> Any:
        return briefer.brief(seat)

    found: list[Intent] = []
    for faction in sorted({state.seats[seat].faction or "" for seat in bots} - {""}):
        team = [brief(seat.id) for seat in state.seats.values() if seat.faction == faction]
        players = FactionBots.of(team, _strategist(campaign_map), sitting)
        found += (intent for intent in players.intents() if intent[0] in bots)
    for guest in (seat for seat in state.guests() if seat.id in bots and state.played_by(seat)):
        for piece in pieces.of([brief(guest.id)], "fights"):
            found += tables.intents(piece, sitting)
    if seating.REFEREE in bots:
        found += referee.intents(brief(seating.REFEREE), sitting)
    return found


def _played_by(state: State, seats: set[str]) -> frozenset[str]:
    """The armies and garrisons whose battles these seats fight."""
    players = {army.id: army.commander for army in state.armies.values()}
    players |= {garrison.id: garrison.commander for garrison in state.garrisons.values()}
    return frozenset(id for id, seat in players.items() if (seat or seating.REFEREE) in seats)


@lru_cache(maxsize=8)
def _strategist(campaign_map: CampaignMap) -> Strategist:
    return Strategist(campaign_map.board)
