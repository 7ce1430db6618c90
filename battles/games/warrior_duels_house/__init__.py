"""Warrior Duels with the house's cards: the server deals, and every card works by itself."""

from battles.games.warrior_duels_house.game import HouseDuels

GAME = HouseDuels()
