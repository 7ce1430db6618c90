import random
from contextlib import suppress

import pytest

from battles.games.dice import Cup
from battles.games.protocol import Illegal, Step
from battles.games.warlord_protocol import GAME
from battles.games.warlord_protocol.state import PHASES
from battles.games.warlord_protocol.warlords import FACTION_OF
from tests.battles.games.warlord_protocol.table import NAMES, Table

SPACES = ["left", "right", "horde"]


def any_move(chance, state, player):
    cards = [card.id for card in state.players[player].field] * 3 + [state.next_card - 1]
    values = {
        "may_end": [True, False],
        "warlord": list(FACTION_OF),
        "phase": PHASES,
        "kind": ["infantry", "fortification"],
        "stat": ["attack", "defence", "bonus", "points"],
        "deck": ["main", "territory"],
        "card": cards,
        "space": SPACES,
        "target": [*range(len(state.players) + 1), *SPACES],
        "change": [-2, -1, 1, 3],
        "health": range(1, 10),
        **dict.fromkeys(["elsewhere", "own_faction", "on_deck"], (True, False)),
    }
    move = chance.choice(GAME.moves)
    fields = [name for name in move.model_fields if name != "type"]
    return move(**{name: chance.choice(values.get(name, range(1, 5))) for name in fields})


def check_invariants(before, state):
    players = state.players
    coins = sum(player.coins for player in players)
    assert state.pool + coins + state.burned - state.spare == 25 * len(players)
    assert min(state.pool, state.turn.resources, *(player.coins for player in players)) >= 0
    assert all(count is None or count >= 0 for count in state.decks.model_dump().values())
    assert state.burned >= before.burned
    assert before.endgame in (None, state.endgame)
    ids = [card.id for player in players for card in player.field]
    assert len(ids) == len(set(ids))
    assert all(player.field[0].kind == "warlord" for player in players)
    assert all(each.damage < (each.health or 1) for each in state.bioweapons.values())
    if outcome := GAME.outcome(state):
        assert set() < set(outcome.winners) <= set(state.order)
    else:
        assert set() < set(GAME.waiting_for(state)) <= set(state.order)


def bots_move(state, dice):
    (player,) = GAME.waiting_for(state)
    step = Step(player, NAMES[: len(state.players)], dice)
    return GAME.apply(state, GAME.bot(GAME.briefing(state, player), dice), step)


def finished_by_bots(state, dice, within):
    for _ in range(within):
        if outcome := GAME.outcome(state):
            return outcome
        before, state = state, bots_move(state, dice)
        check_invariants(before, state)
    pytest.fail(f"The bots did not finish in {within} moves.")


@pytest.mark.parametrize("players", GAME.player_counts)
@pytest.mark.parametrize("seed", range(4))
def test_random_moves_keep_the_invariants_and_bots_can_finish_what_is_left(players, seed):
    chance, dice, state = random.Random(seed), Cup(str(seed)), Table(players).state
    for _ in range(500):
        if GAME.outcome(state):
            break
        before = state.model_copy(deep=True)
        player = chance.choice([state.turn.player, chance.choice(state.order)])
        step = Step(player, NAMES[:players], dice, override=chance.choice([None, "A card"]))
        if players > 2 and chance.random() < 0.003:
            GAME.retire(state, step)
        elif chance.random() < 0.2:
            state = bots_move(state, dice)
        else:
            with suppress(Illegal):
                state = GAME.apply(state, any_move(chance, state, player), step)
        check_invariants(before, state)
    assert finished_by_bots(state, dice, within=600).reason


def test_bots_settle_a_duel_within_150_moves_and_either_may_win():
    outcomes = [finished_by_bots(Table().state, Cup(str(seed)), 150) for seed in range(30)]
    assert {outcome.winners for outcome in outcomes} == {(0,), (1,)}
