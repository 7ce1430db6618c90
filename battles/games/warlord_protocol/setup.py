"""Laying out the table, and choosing Warlords."""

from typing import Literal

from battles.games.protocol import Move, Step
from battles.games.warlord_protocol.moves import require_seated
from battles.games.warlord_protocol.state import (
    POOL_PER_PLAYER,
    STARTING_COINS,
    Bioweapon,
    Card,
    Decks,
    Player,
    State,
    Turn,
)
from battles.games.warlord_protocol.turns import begin_turn
from battles.games.warlord_protocol.warlords import FACTION_OF
from campaigns.limits import Name

FACTIONS_IN_PLAY = 3
FACTION_DECK = 30
RECRUITMENT_AREA = 6
TERRITORIES = 42
GREATER_IN_BOX = 24
GREATER_IN_TWO_PLAYER = 18
BIOWEAPONS_PER_PLAYER = 3
"""Of each grade."""


def lay_out(step: Step) -> State:
    count = len(step.names)
    first = step.dice.roll(count) - 1
    step.say(f"{step.names[first]} is drawn to go first.")
    return State(
        players=[
            Player(field=[Card(id=n, kind="warlord")], coins=STARTING_COINS + step.bonus(n))
            for n in range(count)
        ],
        next_card=count,
        first=first,
        turn=Turn(player=first),
        pool=POOL_PER_PLAYER * count,
        decks=_decks(count),
        bioweapons={
            "left": Bioweapon(grade="lesser"),
            "right": Bioweapon(grade="lesser"),
            "horde": Bioweapon(grade="basic"),
        },
    )


def _decks(players: int) -> Decks:
    each = BIOWEAPONS_PER_PLAYER * players
    two = players == 2
    return Decks(
        main=None if two else FACTIONS_IN_PLAY * FACTION_DECK - RECRUITMENT_AREA,
        territory=TERRITORIES,
        lesser=each - 2,
        greater=GREATER_IN_TWO_PLAYER if two else each,
        set_aside=0 if two else GREATER_IN_BOX - each,
    )


def objection(state: State, warlord: str) -> str | None:
    """Why this Warlord cannot be chosen next."""
    chosen = [player.warlord for player in state.players if player.warlord]
    factions = {FACTION_OF[each] for each in chosen}
    if warlord in chosen:
        return f"{warlord} is taken."
    if state.two_player and FACTION_OF[warlord] in factions:
        return "two players take Warlords of different factions."
    if len(factions | {FACTION_OF[warlord]}) > FACTIONS_IN_PLAY:
        return f"only {FACTIONS_IN_PLAY} factions are in a game."
    return None


class Choose(Move[State]):
    type: Literal["choose"] = "choose"
    warlord: Name

    def play(self, state: State, step: Step) -> None:
        rule = "Choosing Warlords"
        why = "each player chooses once, clockwise from the first."
        step.require(step.player == state.choosing, rule, why)
        step.require(self.warlord in FACTION_OF, rule, f"there is no Warlord {self.warlord}.")
        against = objection(state, self.warlord)
        step.require(against is None, rule, against or "")
        state.players[step.player].warlord = self.warlord
        step.say(f"{step.name} plays as {self.warlord} ({FACTION_OF[self.warlord]}).")


class Begin(Move[State]):
    type: Literal["begin"] = "begin"

    def play(self, state: State, step: Step) -> None:
        require_seated(state, step)
        step.require(not state.turn.number, "Set-up", "the game has already begun.")
        step.require(state.choosing is None, "Set-up", "every player chooses a Warlord first.")
        begin_turn(state, step, state.turn.player)
