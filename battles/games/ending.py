"""Moves that can end a game although the page that sent them showed no sign of it."""

from battles.games.protocol import Move, S, Step


class MayEnd(Move[S]):
    """A page lags behind a quick run of taps, so only the server knows which tap is the last."""

    may_end: bool = True
    """A page sends false unless it has warned its player that this move ends the game."""

    def require_warned(self, step: Step, ends: bool) -> None:
        why = "that would end the game, so it was not done. Tap again if you mean it."
        step.require(self.may_end or not ends, "The end", why)
