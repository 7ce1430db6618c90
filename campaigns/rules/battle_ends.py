"""How a battle changes as armies leave it, and when it is over (B2, B3, G3, T2)."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.war import Battle, War

T = TypeVar("T")


def fighting(battle: Battle) -> Battle:
    """A face-off's entrants start level with everyone else, so they are entrants no more."""
    if battle.state == "fighting":
        return battle
    return replace(battle, state="fighting", for_truce=(), entrants=())


def settle(war: War, battle: Battle) -> Outcome:
    """Puts a changed battle into the war, or ends it if it has nothing left to decide."""
    at_odds = war.at_odds(battle.armies)
    if not at_odds:
        ending = Kind.BATTLE_OVER
    elif set(at_odds) <= set(battle.for_truce):
        ending = Kind.TRUCE
    else:
        return war.with_battle(battle), []
    event = Event(ending, province=battle.province, number=battle.table)
    return war.with_battle_ended(battle), [event]


def without(battle: Battle, army: str) -> Battle:
    """The battle after an army has left. The caller must find its played cards a home."""
    return replace(
        battle,
        armies=tuple(each for each in battle.armies if each != army),
        entrants=tuple(each for each in battle.entrants if each != army),
        for_truce=tuple(each for each in battle.for_truce if each != army),
        unstaked=tuple(each for each in battle.unstaked if each != army),
        played=_but(battle.played, army),
        won=_but(battle.won, army),
        open_reports=tuple(filter(None, (each.without([army]) for each in battle.open_reports))),
    )


def _but(by_army: Mapping[str, T], army: str) -> dict[str, T]:
    return {each: value for each, value in by_army.items() if each != army}
