"""Warlord Protocol: the players hold the cards, and the table keeps the counts and the rules."""

from battles.games.warlord_protocol.game import WarlordProtocol

GAME = WarlordProtocol()
