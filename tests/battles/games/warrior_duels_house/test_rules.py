from contextlib import suppress
from datetime import UTC, datetime
from random import Random

from battles.actions.playing import MakeMove, Sender
from battles.games.devices import Device
from battles.games.match import Match
from battles.games.protocol import Illegal
from battles.games.sight import sight
from battles.games.warrior_duels_house import GAME
from battles.games.warrior_duels_house.cards import SET
from tests.battles.games.warrior_duels_house.arena import ANN, BO, Arena
from tests.support.games import bots_play


def attacked_with(*cards, **warriors):
    """Bo is to move."""
    arena = Arena(**warriors)
    arena.state.go.combat = 9
    arena.play(*cards)
    arena.end()
    return arena


def test_each_is_dealt_ten_and_the_first_turn_has_one_combat_action():
    state = next(state for state, _, _ in bots_play(GAME) if state.go)
    assert [(len(w.hand), len(w.deck)) for w in state.warriors.values()] == [(10, 40)] * 2
    assert (state.go.combat, state.go.tactical) == (1, 0)


def test_no_card_is_made_or_lost_in_a_whole_game():
    for seed in range(10):
        for state, _, _ in bots_play(GAME, seed=seed):
            for player, warrior in state.warriors.items() if state.go else ():
                venue = state.venue is not None and state.venue.owner == player
                piles = warrior.deck, warrior.hand, warrior.discards, state.made_by(player)
                assert (sum(map(len, piles)) + venue, len(warrior.hand) <= 10) == (50, True)


def test_the_borders_are_the_books():
    arena = Arena()
    arena.set_points(ANN, 9, 4, 9)
    arena.hold(ANN, "chest-attack", "cave-the-chest", "instill-fear", "jump")
    borders = {held.face.id: held.border for held in arena.view(ANN).hand}
    assert borders == {
        "chest-attack": "ready",
        "cave-the-chest": "weaker",
        "instill-fear": "dead",
        "jump": "idle",
    }
    assert arena.refused(ANN, "play", card="instill-fear") == "Requirements"
    arena.play("raw-meat")
    assert arena.held(ANN, "cave-the-chest").border == "ready"


def test_only_a_card_in_hand_is_played_in_ones_turn_with_the_actions_for_it():
    arena = Arena()
    assert arena.refused(ANN, "play", card="fatal-blow") == "Hand"
    assert arena.refused(BO, "play", card="chest-attack") == "Turns"
    arena.play("stamp", "raw-meat")
    assert arena.cannot_play("torso-attack") == "Combat actions"
    assert arena.cannot_play("raw-meat") == "Tactical actions"


def test_a_partial_block_stops_its_share_rounded_down_and_two_can_stop_all():
    arena = attacked_with("longsword-sweep")
    arena.play("upper-body-left-block", against=1)
    assert arena.through(BO) == [2]
    assert arena.cannot_play("upper-body-left-block", against=1) == "Valid defence"
    arena.play("high-guard", against=1)
    assert arena.through(BO) == [0]


def test_one_defence_meets_the_later_attacks_and_nobody_goes_back():
    arena = attacked_with("stamp", "chest-attack", "torso-attack")
    arena.hold(BO, "centre-guard")
    first = arena.held(BO, "centre-guard").answers[0]
    assert (first.link, first.stops, first.also_stops) == (2, 2, 4)
    assert arena.refused(BO, "play", card="centre-guard", against=4) == "Defence"
    arena.do(BO, "play", card="centre-guard", against=2)
    assert arena.through(BO) == [2, 0, 0]
    assert arena.cannot_play("low-guard", against=1) == "Valid defence"


def test_defences_come_first_and_bar_the_first_attack_except_to_takeda():
    arena = attacked_with("chest-attack", "stamp")
    arena.state.go.combat = 4
    arena.play("centre-guard", against=1)
    assert arena.cannot_play("chest-attack") == "Areas just defended"
    arena.play("stamp", "chest-attack")
    assert arena.cannot_play("low-guard", against=2) == "Defence phase"

    arena = attacked_with("chest-attack", bo="takeda-shingen")
    arena.play("centre-guard", against=1)
    arena.play("chest-attack")
    assert arena.through(ANN) == [2]


def test_after_a_jump_the_next_attack_goes_high_even_in_a_later_turn():
    arena = attacked_with("stamp")
    arena.play("jump", against=1)
    arena.end(2)
    assert arena.cannot_play("flank-thrust") == "Card effects"
    arena.play("chest-attack", "flank-thrust")
    assert arena.through(ANN) == [2, 2]


def test_a_concealed_attack_takes_any_guess_and_its_effects_wait_until_it_lands():
    for guess, landed in ("centre-guard", 0), ("upper-body-left-block", 2), ("jump", 4):
        arena = attacked_with("feint", "cave-the-chest")
        assert (arena.view(BO).mine.pending, arena.points(ANN)) == (0, (9, 9, 9))
        arena.play(guess, against=1)
        assert arena.log[-1].endswith("is a guess at attack 1.")
        arena.end()
        assert (27 - sum(arena.points(BO)), arena.points(ANN)) == (landed, (9, 8, 9))
        assert "Cave" not in " ".join(arena.log)


def test_the_rival_and_onlookers_cannot_tell_hands_decks_or_concealed_attacks_apart():
    def seen(concealed, *hand):
        arena = Arena()
        arena.hold(ANN, *hand)
        arena.warrior(ANN).deck[:] = [hand[0]] * 30
        arena.hold(BO, "centre-guard", "step-back", "stamp")
        views = []
        for move in (
            lambda: arena.play("feint", concealed),
            arena.end,
            lambda: arena.do(BO, "play", card="centre-guard", against=1),
        ):
            move()
            views += [arena.view(BO), arena.view(None)]
        return views, arena.log

    first = seen("stamp", "jump", "lunge")
    for other in "torso-attack", "cave-the-chest", "shuriken", "pommel-strike", "quick-draw":
        assert seen(other, "tempo", "tempo") == first


def test_a_venue_is_safe_for_a_turn_except_from_a_card_that_removes_it():
    arena = Arena()
    assert arena.cannot_play("change-of-scenery") == "Venues"
    arena.play("march-to-victory")
    arena.end()
    assert arena.cannot_play("fencing-hall") == "Venues"
    arena.end(2)
    arena.play("fencing-hall")
    assert (arena.state.venue.owner, arena.warrior(ANN).discards) == (BO, ["march-to-victory"])


def test_one_dead_card_goes_in_a_turn_and_every_second_costs_a_point():
    arena = Arena()
    arena.set_points(ANN, 9, 2, 9)
    arena.hold(ANN, "stamp", "instill-fear", "cave-the-chest")
    assert arena.refused(ANN, "discard", card="stamp") == "Dead cards"
    arena.do(ANN, "discard", card="instill-fear")
    assert arena.refused(ANN, "discard", card="cave-the-chest") == "Dead cards"
    arena.end(2)
    arena.do(ANN, "discard", card="cave-the-chest")
    assert sum(arena.points(ANN)) == 19


def test_a_hand_with_no_attack_can_be_thinned():
    arena = Arena()
    arena.hold(ANN, *["jump"] * 10)
    arena.do(ANN, "discard", card="jump")
    assert arena.view(ANN).turn.to_draw == 1


def test_a_forced_discard_comes_first_and_is_of_any_card_once_its_family_is_gone():
    arena = Arena()
    arena.hold(BO, "jump", "stamp", "lunge")
    arena.play("instill-fear")
    arena.end()
    for kind, fields in (
        ("play", {"card": "stamp"}),
        ("discard", {"card": "stamp"}),
        ("end-turn", {}),
    ):
        assert arena.refused(BO, kind, **fields) == "Card effects"
    for card in "jump", "stamp":
        arena.do(BO, "discard", card=card)
    arena.do(BO, "play", card="lunge")
    assert "Jump" not in " ".join(arena.log)


def test_the_last_card_costs_four_points_and_may_be_left():
    arena = Arena()
    arena.warrior(ANN).deck, arena.warrior(ANN).discards = ["stamp"] * 2, ["lunge"] * 20
    arena.do(ANN, "end-turn", draw=arena.view(ANN).turn.safe_draw)
    assert (sum(arena.points(ANN)), len(arena.warrior(ANN).deck)) == (27, 1)
    arena.end()
    arena.do(ANN, "end-turn")
    ann = arena.warrior(ANN)
    assert (sum(arena.points(ANN)), len(ann.hand), len(ann.deck), ann.discards) == (23, 10, 13, [])


def test_when_time_is_up_nothing_is_played_or_drawn_and_choices_are_made_for_the_player():
    arena = Arena(timer=45)
    arena.set_points(ANN, 9, 3, 9)
    arena.play("last-hope")
    assert arena.refused(BO, "time-up") == "Turn timer"
    arena.wait(45)
    assert arena.refused(ANN, "gain", attribute="speed") == "Turn timer"
    arena.do(BO, "time-up")
    assert (arena.mover, arena.points(ANN), len(arena.warrior(ANN).hand)) == (BO, (9, 5, 9), 1)


def test_a_blast_wins_at_once_and_a_price_can_lose():
    arena = attacked_with("torso-attack")
    arena.set_points(ANN, 0, 1, 0)
    arena.play("sling-volley")
    assert GAME.outcome(arena.state).winners == (BO,)

    arena = Arena()
    arena.set_points(ANN, 1, 0, 0)
    arena.hold(ANN, "cave-the-chest")
    assert arena.held(ANN, "cave-the-chest").fatal
    arena.do(ANN, "play", card="cave-the-chest")
    assert GAME.outcome(arena.state).winners == (BO,)


def test_alaric_adds_one_to_an_attack_once_a_turn():
    arena = Arena(ann="alaric")
    assert arena.refused(ANN, "ability") == "Attacks"
    arena.play("stamp", "chest-attack")
    arena.do(ANN, "ability")
    assert (sorted(arena.through(BO)), arena.refused(ANN, "ability")) == ([2, 3], "Abilities")


def test_chandos_takes_one_less_from_three_or_more_ten_times():
    arena = attacked_with("stamp", "lunge", "lunge", bo="john-chandos")
    arena.warrior(BO).ability = 9
    assert (arena.view(BO).mine.pending, arena.view(BO).mine.counter) == (7, "armour ×1")
    assert arena.view(BO).mine.softened
    arena.end()
    assert (sum(arena.points(BO)), arena.view(BO).mine.counter) == (20, "armour ×0")


def test_fuji_gains_a_point_for_two_discards_of_his_own_once_a_turn():
    arena = Arena(ann="fuji-nagato")
    arena.hold(ANN, *["stamp"] * 8)
    arena.warrior(ANN).due = ["attack", "attack"]
    for _ in range(2):
        arena.do(ANN, "discard", card="stamp")
    assert arena.warrior(ANN).ability == 0
    arena.state.go.tactical = 2
    for again in False, True:
        arena.play("travel-light")
        for _ in range(2):
            arena.do(ANN, "discard", card="stamp")
        if not again:
            arena.do(ANN, "gain", attribute="speed")
    assert (arena.points(ANN), arena.warrior(ANN).to_gain) == ((9, 9, 10), 0)
    arena.end(2)
    assert arena.warrior(ANN).to_gain == 1


def test_lagertha_buys_an_action_three_times():
    arena = Arena(ann="lagertha")
    for _ in range(3):
        arena.do(ANN, "ability")
        assert arena.state.go.combat == 3
        arena.end(2)
    assert (arena.points(ANN), arena.refused(ANN, "ability")) == ((6, 9, 9), "Abilities")


def test_vorenus_blocks_twice_for_nothing():
    arena = attacked_with("stamp", "chest-attack", "mordhau", bo="lucius-vorenus")
    for link, card in enumerate(["low-guard", "centre-guard", "high-guard"], 1):
        assert arena.state.go.combat == 2
        arena.play(card, against=link)
    assert arena.state.go.combat == 1


def test_fiore_strikes_harder_after_a_defence():
    arena = attacked_with("chest-attack", bo="fiore")
    arena.state.go.combat = 3
    arena.play("centre-guard", against=1)
    arena.play("stamp", "stamp")
    assert arena.through(ANN) == [3, 2]


def test_random_moves_are_refused_or_leave_a_game_that_the_bot_can_finish():
    for seed in range(12):
        luck, arena = Random(seed), Arena(*Random(seed).choices(list(SET.warriors), k=2), timer=45)
        for _ in range(400):
            player = luck.choice([ANN, BO])
            card = luck.choice([*arena.warrior(player).hand, "no-such-card"])
            kind, fields = luck.choice(
                [
                    *[("play", {"card": card, "against": luck.choice([None, 1, 2, 99])})] * 8,
                    ("discard", {"card": card}),
                    ("gain", {"attribute": "speed"}),
                    ("end-turn", {"draw": luck.randrange(11)}),
                    ("choose", {"warrior": card}),
                    *[(kind, {}) for kind in ("ability", "time-up")],
                ]
            )
            arena.wait(luck.randrange(4))
            with suppress(Illegal):
                arena.do(player, kind, **fields)
        arena.state.timer, arena.state.go.deadline = 0, None
        while not GAME.outcome(arena.state):
            move = GAME.bot(arena.view(arena.mover), arena.dice).model_dump()
            arena.do(arena.mover, move.pop("type"), **move)
        assert arena.state.go.turn < 40


def test_the_deal_covers_a_shared_tablet_whoever_goes_first():
    tablet, now, firsts = Device("tablet", (ANN, BO)), datetime.now(UTC), set()
    for seed in "abcdef":
        match = Match.begin(GAME, ["Ann", "Bo"], seed, now)
        for player in ANN, BO:
            choice = MakeMove(id="a", move={"type": "choose", "warrior": "alaric"})
            choice.perform(match, Sender(tablet, player, now, ()))
        seen = sight(match.stored(), tablet)
        assert (seen.curtain, seen.view.hand) == (True, ())
        firsts.add(seen.view.go.player)
    assert firsts == {ANN, BO}
