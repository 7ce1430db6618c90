"""A whole campaign, played by bots without waiting for the clock."""

from campaigns import creation, seating, store
from campaigns.store import Loaded
from refereedesk.bots import runner


def rehearse(seed: int) -> Loaded:
    new = creation.NewCampaign(name=f"Rehearsal {seed}")
    campaign = creation.create(new, bots=True, seed=f"rehearsal-{seed}").id
    while not (loaded := store.load(campaign)).state.released:
        play_on(loaded, str(seed))
    return loaded


def play_on(loaded: Loaded, seed: str) -> None:
    """Lets the bots do what they want to, or if that is nothing, rings the bell."""
    state = loaded.state
    done = [runner.attempt(state, each) for each in runner.intents(state, loaded.atlas, seed, None)]
    if not any(done):
        runner.send(state, seating.REFEREE, {"type": "end_turn", "turn": state.turn.number})
