"""Playing and passing resource cards (X1, X4)."""

from dataclasses import replace

from campaigns.rules.errors import Refusal
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.narration import cards
from campaigns.rules.war import Battle, War


def playable(war: War, battle: Battle, army: str) -> int:
    """X2: cards won in this fight are not at stake in it."""
    return max(0, war.armies[army].cards - battle.won.get(army, 0))


def play(war: War, battle: Battle, army: str, count: int) -> Outcome:
    if battle.state != "fighting":
        raise Refusal("no_fight", "Resource cards are played once the face-off is a fight.")
    if army in battle.played:
        raise Refusal("already_played", "Resource cards are played once, on entering the fight.")
    _require(playable(war, battle, army), count)
    battle = replace(battle, played={**battle.played, army: count})
    war = war.with_cards(army, -count).with_battle(battle)
    return war, [Event(Kind.CARDS_PLAYED, army, number=count)]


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
