from contextlib import suppress
from random import Random

import pytest

from battles.games.dice import Cup
from battles.games.protocol import Illegal
from battles.games.warrior_duels import GAME
from battles.games.warrior_duels.body import AREAS, ATTRIBUTES, ZONES
from battles.games.warrior_duels.state import MOST_HELD, MOST_POINTS, TRAITS
from tests.battles.games.warrior_duels.duelling import (
    ANN,
    Duelling,
    begun,
)

PILES = ["deck", "hand", "discards"]


def any_move(luck, duel):
    def some(items):
        return luck.sample(items, luck.randint(0, len(items)))

    player, by = luck.randrange(2), luck.choice([-2, -1, 1, 3])
    attack = duel.state.attacks_made - luck.randrange(3) if duel.state.attacks_made > 2 else 1
    card = {"cost": luck.randrange(3), "zones": some(ZONES)}
    requires = {luck.choice(ATTRIBUTES): luck.randrange(30)}
    blow = {"area": luck.choice(AREAS), "damage": luck.randrange(6), "traits": some(TRAITS)}
    moves = [
        {"type": "attack", "concealed": luck.random() < 0.3} | card | blow,
        {"type": "attack", "requires": requires, "lower_damage": 1} | card | blow,
        {"type": "defend", "against": some([1, 2]), "stops": {1: 1, 2: 2}} | card,
        {"type": "defend", "against": [1], "kind": "dodge", "zones": ZONES},
        {"type": "tactic", "kind": luck.choice(["blast", "venue"]), "requires": requires},
        {"type": "dead-card", "requires": requires},
        {"type": "draw", "cards": luck.randint(1, 3)},
        {"type": "attribute", "player": player, "attribute": luck.choice(ATTRIBUTES), "by": by},
        {"type": "random-loss", "player": player},
        {"type": "move-card", "source": luck.choice(PILES), "to": luck.choice(PILES)},
        {"type": "actions", "kind": luck.choice(["combat", "tactical"]), "by": by},
        {"type": "damage", "attack": luck.choice([attack, None]), "by": by},
        {"type": "turn-up", "attack": attack},
        {"type": "ability-counter", "by": by},
        {"type": luck.choice(["remove-venue", "ability", "time-up"])},
        {"type": "end-turn"},
    ]
    return luck.choice(moves) | {"override": "A card" if luck.random() < 0.3 else None}


def check_invariants(duel):
    state = duel.state
    for player, warrior in state.warriors.items():
        in_play = len(state.warriors[1 - player].incoming)
        in_play += bool(state.venue and state.venue.owner == player)
        assert sum(warrior.piles.values()) + in_play == 50
        assert min(warrior.piles.values()) >= 0
        assert warrior.piles["deck"]
        assert warrior.piles["hand"] <= MOST_HELD
        assert all(0 <= value <= MOST_POINTS for value in warrior.points.values())
        for viewer in player, None:
            seen = next(each for each in duel.view(viewer).warriors if each.player == player)
            assert all(attack.face is None for attack in seen.incoming if attack.concealed)
    assert min(duel.go.combat, duel.go.tactical) >= 0
    fallen = [player for player, warrior in state.warriors.items() if warrior.fallen]
    outcome = GAME.outcome(state)
    assert fallen == ([1 - outcome.winners[0]] if outcome else [])
    assert len(state.model_dump_json()) < 8000


@pytest.mark.parametrize("seed", range(8))
def test_random_moves_and_overrides_break_no_invariant(seed):
    luck, duel, played = Random(seed), begun((20, 20, 20), (20, 20, 20)), 0
    duel.warrior(ANN).piles |= {"deck": 5, "discards": 35}
    while played < 400 and not GAME.outcome(duel.state):
        player = duel.go.player if luck.random() < 0.9 else 1 - duel.go.player
        with suppress(Illegal):
            duel.play(player, **any_move(luck, duel))
            played += 1
            check_invariants(duel)
    assert duel.go.turn > 3


@pytest.mark.parametrize("seed", range(30))
def test_bots_finish_a_duel_legally_within_60_moves(seed):
    duel, whims = Duelling(Cup(f"table {seed}")), Cup(f"bots {seed}")
    for _ in range(60):
        player = GAME.waiting_for(duel.state)[0]
        duel.play(player, **GAME.bot(duel.view(player), whims).model_dump())
        if GAME.outcome(duel.state):
            break
    check_invariants(duel)
    assert len(GAME.outcome(duel.state).winners) == 1
