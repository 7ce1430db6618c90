"""Warrior Duels, refereed for two players who hold printed cards."""

from battles.games.warrior_duels.game import WarriorDuels

GAME = WarriorDuels()
