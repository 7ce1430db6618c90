"""Playing and passing resource cards (X1, X4)."""

from dataclasses import replace

from campaigns.rules.errors import Refusal
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.narration import cards
from campaigns.rules.war import Battle, War


def playable(war: War, battle: Battle, army: str, late: bool = False) -> int:
    """X2: cards won in this fight are not at stake in it. Only a referee can play them `late`."""
    if army in war.garrisons or (army in battle.unstaked and not late):
        return 0
    return max(0, war.armies[army].cards - battle.won.get(army, 0))


def has_decided(war: War, battle: Battle, army: str) -> bool:
    """X1: whether its stake is settled, so that it may see the others'."""
    return army in battle.played or not playable(war, battle, army)


def play(war: War, battle: Battle, army: str, count: int, late: bool = False) -> Outcome:
    if battle.state != "fighting":
        raise Refusal("no_fight", "Resource cards are played once the face-off is a fight.")
    if army in battle.played:
        raise Refusal("already_played", "Resource cards are played once, on entering the fight.")
    if count and army in battle.unstaked and not late:
        raise Refusal(
            "stakes_closed", "A bell has rung in this fight. Only a referee can stake now."
        )
    _require(playable(war, battle, army, late), count)
    battle = replace(battle, played={**battle.played, army: count})
    war = war.with_cards(army, -count).with_battle(battle)
    return war, [Event(Kind.CARDS_PLAYED, army, number=count)]


def restake(war: War, battle: Battle, army: str, count: int) -> Outcome:
    """A referee's correction: the army takes back what it played, and plays `count` instead."""
    others = {each: stake for each, stake in battle.played.items() if each != army}
    war = war.with_cards(army, battle.played.get(army, 0))
    war, _ = play(war, replace(battle, played=others), army, count, late=True)
    return war, [Event(Kind.SET_STAKE, army, number=count)]


def give_to_messenger(war: War, army: str, count: int) -> Outcome:
    _require_free(war, army)
    _require(war.armies[army].cards, count)
    war = war.with_cards(army, -count).with_carried(war.armies[army].faction, count)
    return war, [Event(Kind.CARDS_GIVEN, army, number=count)]


def give_to_warlord(war: War, army: str, count: int) -> Outcome:
    _require_free(war, army)
    faction = war.armies[army].faction
    _require(war.carried.get(faction, 0), count)
    war = war.with_cards(army, count).with_carried(faction, -count)
    return war, [Event(Kind.CARDS_RECEIVED, army, number=count)]


def _require_free(war: War, army: str) -> None:
    if war.battle_of(war.army(army).id):
        raise Refusal("engaged", "Resource cards cannot pass to or from a Warlord at a table.")


def _require(available: int, wanted: int) -> None:
    if wanted > available:
        raise Refusal("too_few_cards", f"That needs {cards(wanted)}, with {available} to hand.")
