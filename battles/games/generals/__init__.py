"""Generals: a whole game of armies on a board, for two or four players. It needs no cards."""

from battles.games.generals.game import Generals

GAME = Generals()
