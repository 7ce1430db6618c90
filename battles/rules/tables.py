"""Truce or fight, and how a battle ends (B1 to B3)."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, TypeVar

from campaigns.rules.errors import Refusal
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.war import Battle, War

Choice = Literal["truce", "fight"]
T = TypeVar("T")


def battle_of(war: War, army: str, expected: int | None = None) -> Battle:
    """The army's battle, which must be the one that the sender had in mind."""
    war.army(army)
    battle = war.battle_of(army)
    if expected is not None and (battle is None or battle.id != expected):
        raise Refusal("stale_battle", "That army has left that battle.")
    if battle is None:
        raise Refusal("not_engaged", "That army is not at a table.")
    return battle


def declare(war: War, battle: Battle, army: str, choice: Choice) -> Outcome:
    """In a fight, a truce is an offer that stands until it is taken back or someone joins."""
    others = tuple(each for each in battle.for_truce if each != army)
    if choice == "truce":
        war, events = settle(war, replace(battle, for_truce=tuple(sorted((*others, army)))))
        return war, [Event(Kind.VOTED_TRUCE, army, number=battle.table), *events]
    battle = fighting(replace(battle, for_truce=others))
    return war.with_battle(battle), [Event(Kind.VOTED_FIGHT, army, number=battle.table)]


def decide(war: War, battle: Battle, choice: Choice) -> Outcome:
    """The whole table's decision at once."""
    if choice == "truce":
        return settle(war, replace(battle, for_truce=battle.armies))
    battle = replace(fighting(battle), for_truce=())
    return war.with_battle(battle), [Event(Kind.FIGHT, number=battle.table)]


def fighting(battle: Battle) -> Battle:
    """A face-off's entrants start level with everyone else, so they are entrants no more."""
    if battle.state == "fighting":
        return battle
    return replace(battle, state="fighting", for_truce=(), entrants=())


def settle(war: War, battle: Battle) -> Outcome:
    """Puts a changed battle into the war, or ends it if it has nothing left to decide."""
    if len({war.armies[army].faction for army in battle.armies}) < 2:
        ending = Kind.BATTLE_OVER
    elif set(battle.armies) <= set(battle.for_truce):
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
        reports={
            reporter: report
            for reporter, report in battle.reports.items()
            if army not in (reporter, report.army, report.by)
        },
    )


def excuse(war: War, army: str) -> Outcome:
    """Takes an army from its table, if it has one, with the cards that it played."""
    battle = war.battle_of(army)
    if battle is None:
        return war, []
    return settle(war.with_cards(army, battle.played.get(army, 0)), without(battle, army))


def _but(by_army: Mapping[str, T], army: str) -> dict[str, T]:
    return {each: value for each, value in by_army.items() if each != army}
