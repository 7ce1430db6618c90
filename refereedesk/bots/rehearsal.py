"""A whole campaign, played by bots without waiting for the clock."""

from battles.games.catalogue import game_named
from campaigns import creation
from campaigns.people import seating
from campaigns.storage import store
from campaigns.storage.store import Loaded
from refereedesk.bots import duellists, runner

LONGEST_DUEL = 2000
"""Moves. After that the referee calls a draw, and the bots offer a truce."""


def rehearse(seed: int, table_game: str | None = None, **shape: object) -> Loaded:
    """`shape` has any fields of a new campaign, for one of another format or size."""
    game = table_game and game_named(table_game).name
    new = creation.NewCampaign.model_validate({"name": f"Rehearsal {seed}", **shape})
    state = creation.create(new, bots=True, seed=f"rehearsal-{seed}")
    if game:
        runner.send(state, seating.REFEREE, {"type": "set_table_game", "game": game})
    while not (loaded := store.load(state.id)).state.released:
        play_on(loaded, str(seed))
    return loaded


def play_on(loaded: Loaded, seed: str) -> None:
    """Lets the bots do what they want to, or if that is nothing, rings the bell."""
    state = loaded.state
    done = [runner.attempt(state, each) for each in runner.intents(state, loaded.map, seed, None)]
    if not any(done) and not _play_duels_out(state.id, seed):
        runner.send(state, seating.REFEREE, {"type": "end_turn", "turn": state.turn.number})


def _play_duels_out(campaign: str, seed: str) -> bool:
    """Whether there were any."""
    for played in range(LONGEST_DUEL):
        state = store.load(campaign).state
        moves = list(duellists.intents(state, seed))
        if not moves:
            return played > 0
        for move in moves:
            runner.send(state, *move)
    for duel in store.load(campaign).state.duels:
        if duel.live:
            runner.send(state, seating.REFEREE, {"type": "duel_draw", "duel": duel.id})
    return True
