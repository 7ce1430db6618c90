"""Truce or fight, and how a battle ends (B1 to B3)."""

from dataclasses import replace
from typing import Literal

from campaigns.rules.battle_ends import fighting, settle, without
from campaigns.rules.errors import Refusal
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.war import Battle, War

Choice = Literal["truce", "fight"]


def battle_of(war: War, army: str, expected: int | None = None) -> Battle:
    """The army's battle, which must be the one that the sender had in mind."""
    war.piece(army)
    battle = war.battle_of(army)
    if expected is not None and (battle is None or battle.id != expected):
        raise Refusal("stale_battle", "That army has left that battle.")
    if battle is None:
        raise Refusal("not_engaged", "That army is not at a table.")
    return battle


def declare(war: War, battle: Battle, army: str, choice: Choice) -> Outcome:
    """In a fight, a truce is an offer that stands until it is taken back or someone joins."""
    require_a_say(war, battle, army)
    others = tuple(each for each in battle.for_truce if each != army)
    if choice == "truce":
        _require_no_garrison(war, battle)
        if battle.open_reports:
            raise Refusal("report_open", "There can be no truce while a report is open.")
        war, events = settle(war, replace(battle, for_truce=tuple(sorted((*others, army)))))
        return war, [Event(Kind.VOTED_TRUCE, army, number=battle.table), *events]
    battle = fighting(replace(battle, for_truce=others))
    return war.with_battle(battle), [Event(Kind.VOTED_FIGHT, army, number=battle.table)]


def decide(war: War, battle: Battle, choice: Choice) -> Outcome:
    """The whole table's decision at once."""
    if choice == "truce":
        _require_no_garrison(war, battle)
        return settle(war, replace(battle, for_truce=battle.armies))
    battle = replace(fighting(battle), for_truce=())
    return war.with_battle(battle), [Event(Kind.FIGHT, number=battle.table)]


def require_a_say(war: War, battle: Battle, army: str) -> None:
    if not war.foes(army, battle.armies):
        raise Refusal("no_say", "That army has only allies here, so it has no say in this (T2).")


def _require_no_garrison(war: War, battle: Battle) -> None:
    if war.garrison_in(battle.province):
        raise Refusal("no_truce", "A garrison knows no truce (G3). Its battle can be drawn.")


def excuse(war: War, army: str) -> Outcome:
    """Takes an army from its table, if it has one, with the cards that it played."""
    battle = war.battle_of(army)
    if battle is None:
        return war, []
    return settle(war.with_cards(army, battle.played.get(army, 0)), without(battle, army))
