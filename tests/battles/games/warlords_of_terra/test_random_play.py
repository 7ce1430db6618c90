from collections import Counter
from contextlib import suppress
from random import Random
from typing import get_args

import pytest

from battles.games.protocol import Illegal
from battles.games.warlords_of_terra import GAME, board
from battles.games.warlords_of_terra.cards import MOST, EffectKind, ItemKind, Stat
from tests.battles.games.warlords_of_terra.battlefield import ANN, BO, begun, troop_card
from tests.support.games import bots_play


def any_move(luck, state, player, view):
    """Likely to be legal in this phase, but not always."""

    def one(pieces):
        return luck.choice([piece.id for piece in pieces] or [999])

    def small():
        return luck.randrange(4)

    troop, item, by = one(state.troops_of(player)), one(state.items), luck.choice([-2, -1, 1, 2])
    anywhere, home = luck.choice(board.SQUARES), luck.choice(board.summoning_line(player))
    target = luck.choice([luck.randrange(2), one(state.troops), one(state.pieces())])
    cost, bonus = {"gold": small(), "mana": small()}, {luck.choice(get_args(Stat)): by}
    card = troop_card(small(), 1 + 2 * small(), 1 + small(), absorb=small() // 2, cost=cost)
    gear = {"kind": luck.choice(get_args(ItemKind)), "durability": 1 + small(), "bonus": bonus}
    kind = luck.choice(get_args(EffectKind))
    effect = {"effect": {"kind": kind, "targets": [target], "amount": small(), "bonus": bonus}}
    marches = [
        ("march", {"troop": each.id, "to": plan.square, "target": foe})
        for each in view.near.troops
        for plan in each.plans
        for foe in plan.targets or [None]
    ]
    of_the_phase = {
        "resource": [("draw", {"deck": deck, "redirect": True}) for deck in ("none", "battle")],
        "building": [("build", {"card": {"gold": small(), "mana": small()}})],
        "summon": [
            ("summon", {"card": card, "square": home}),
            ("forge", {"card": gear, "square": home}),
        ],
        "tactics": [
            ("equip", {"item": item, "troop": troop}),
            ("cast", effect),
            *luck.sample(marches, min(4, len(marches))),
        ],
    }.get(state.phase, [])
    at_any_time = [
        ("cast", {"sudden": True, "cost": cost} | effect),
        ("troop_skill", {"troop": troop, "exhausts": True} | effect),
        ("hero_skill", {"power": 1} | effect),
        ("trigger", effect),
        ("hold", {}),
        ("march", {"troop": troop, "to": anywhere, "target": target}),
        ("count", {"counter": luck.choice(["health", "gold", "mana"]), "by": by}),
        ("adjust", {"troop": troop, "stat": luck.choice(get_args(Stat)), "by": by}),
        ("mend", {"item": item, "by": by}),
        ("exhaust", {"troop": troop, "exhausted": by > 0}),
        ("shift", {"troop": troop, "to": anywhere}),
        ("replace", {"troop": troop, "card": card}),
        ("conjure", {"card": card, "square": anywhere}),
        ("discard", {"piece": target}),
    ]
    if luck.random() < 0.35:
        return luck.choice(at_any_time)
    if state.asked:
        return "pass", {"question": state.question}
    return luck.choice([*of_the_phase, ("advance", {"to": view.next_stop})])


def check_table(state):
    """What holds whatever has been overridden."""
    ids = [piece.id for piece in state.pieces()]
    assert len(set(ids)) == len(ids)
    assert len({troop.square for troop in state.troops}) == len(state.troops)
    assert all(state.health_left(troop) > 0 for troop in state.troops)
    assert all(state.troop(charm.bearer) for charm in state.charms)
    for item in state.items:
        assert item.bearer is None or (state.troop(item.bearer) and item.square is None)
        assert item.durability or item.card.kind == "trinket"
    for side in state.sides:
        assert all(0 <= count <= MOST for count in (side.health, side.gold, side.mana, side.power))
        assert min(side.battle_cards, side.location_cards, side.battle_deck) >= 0
    if GAME.outcome(state) is None:
        assert state.asked or not (state.combat or any(link.effect for link in state.chain))


def check_rules(state, conjured):
    """What holds while nothing is overridden."""
    for player, side in enumerate(state.sides):
        assert len(state.locations_of(player)) <= 5
        in_play = [piece for piece in state.pieces() if getattr(piece, "is_card", True)]
        in_play += [link for link in state.chain if link.is_spell]
        piles = side.battle_cards + side.battle_deck + side.location_cards + side.discards
        cards = piles + sum(each.owner == player for each in in_play)
        assert cards == 40 + 3 + conjured[player]
    for troop in state.troops:
        kinds = [item.card.kind for item in state.items_on(troop)]
        assert len(set(kinds)) == len(kinds)


@pytest.mark.parametrize("overrides", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_random_moves_break_no_invariant(seed, overrides):
    luck, game, played, conjured = Random(seed), begun("beginning"), 0, Counter()
    for side in game.state.sides:
        side.health, side.battle_cards, side.battle_deck = 60, 20, 20
    while played < 300 and not GAME.outcome(game.state):
        player = luck.choice(GAME.waiting_for(game.state) * 5 + [ANN, BO])
        move, fields = any_move(luck, game.state, player, game.view(player))
        override = "A card" if overrides and luck.random() < 0.5 else None
        with suppress(Illegal):
            game.play(player, move, override=override, **fields)
            played += 1
            conjured[player] += move == "conjure"
            check_table(game.state)
            if not overrides:
                check_rules(game.state, conjured)
    assert game.state.turn > 3


@pytest.mark.parametrize("seed", range(6))
def test_a_troop_may_do_exactly_what_the_board_offers_it(seed):
    luck, game = Random(seed), begun()
    places = [board.square_name(square) for square in luck.sample(board.SQUARES, 6)]
    troop = game.stand(ANN, places[0], speed=4)
    foes = [game.stand(BO, place, exhausted=luck.random() < 0.5) for place in places[2:]]
    game.stand(ANN, places[1])
    item = game.give(BO, "unattached", place=luck.choice(places))
    start, accepted = game.state, set()
    for square in board.SQUARES:
        for target in None, BO, item, *foes:
            with suppress(Illegal):
                game.play(ANN, "march", troop=troop, to=square, target=target)
                accepted.add((square, target))
            game.state = start
    stay, *moves = plans = game.view(ANN).near.troops[0].plans
    offered = {(plan.square, target) for plan in plans for target in plan.targets}
    assert stay.square == game.piece(troop).square
    assert accepted == offered | {(plan.square, None) for plan in moves if not plan.threats}


@pytest.mark.parametrize("seed", range(10))
def test_bots_keep_the_rules_and_finish_within_150_moves(seed):
    for state, _player, _move in bots_play(GAME, seed=seed, limit=150):
        check_table(state)
        check_rules(state, Counter())
