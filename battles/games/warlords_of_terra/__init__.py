"""Warlords of Terra: a referee for two players who hold the printed cards."""

from battles.games.warlords_of_terra.game import WarlordsOfTerra

GAME = WarlordsOfTerra()
