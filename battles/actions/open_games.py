"""What two Overlords, or a referee, say of an open game (L8)."""

from typing import Literal

from pydantic import Field

from campaigns.actions.base import Actor, ChangeContext, Facts, PlayerAction, WarChange
from campaigns.limits import GameScore, Id, Input, Sentence
from campaigns.rules import open_games
from campaigns.rules.events import Outcome
from campaigns.rules.war import Details, OpenGame, OpenGameReport, War
from campaigns.state.document import State


class OpenResult(Input):
    winner: Id | None = Field(description="A faction. Null is a draw.")
    scores: dict[Id, GameScore | None] = Field({}, max_length=2, description="By faction.")
    note: Sentence | None = None

    def details(self) -> Details | None:
        scores = {faction: score for faction, score in self.scores.items() if score is not None}
        return Details(scores=scores, note=self.note).if_any()


def _as_seen(state: State, faction: str) -> Facts:
    game = state.war.open_game_of(faction)
    word = game and game.report
    return {"turn": game and game.turn, "said": word and word.said()}


class AtAnOpenGame(PlayerAction, WarChange):
    roles = ("overlord",)
    is_a_sign_of_life = False
    faction: Id = Field(description="The other faction.")

    def facts(self, state: State, actor: Actor) -> Facts:
        return _as_seen(state, actor.faction)

    def game(self, war: War, context: ChangeContext) -> OpenGame:
        return open_games.between(war, context.faction, self.faction)


class ReportOpenGame(OpenResult, AtAnOpenGame):
    """A player's word of how it ended. The loser's settles it, and so does the word of both."""

    type: Literal["report_open_game"] = "report_open_game"

    def answers_a_report(self, state: State, actor: Actor) -> bool:
        game = state.war.open_game_of(actor.faction)
        if not (game and game.report):
            return False
        to_a_rival = game.report.reporter != actor.faction
        return to_a_rival or open_games.agrees(game, actor.faction, self.winner)

    def change(self, war: War, context: ChangeContext) -> Outcome:
        word = OpenGameReport(context.faction, context.now, self.winner, self.details())
        return open_games.report(war, self.game(war, context), word, context.options)


class DisputeOpenGame(AtAnOpenGame):
    """Says that the rival's report is wrong. It then waits for a referee."""

    type: Literal["dispute_open_game"] = "dispute_open_game"

    def answers_a_report(self, state: State, actor: Actor) -> bool:
        return True

    def change(self, war: War, context: ChangeContext) -> Outcome:
        return open_games.dispute(war, self.game(war, context), context.faction)


class WithdrawOpenReport(AtAnOpenGame):
    """Takes back one's own report, unless it has carried the game over a bell."""

    type: Literal["withdraw_open_report"] = "withdraw_open_report"

    def change(self, war: War, context: ChangeContext) -> Outcome:
        return open_games.withdraw(war, self.game(war, context), context.faction, context.now)


class DeclineOpenGame(AtAnOpenGame):
    """Calls it off, at no cost to either."""

    type: Literal["decline_open_game"] = "decline_open_game"

    def change(self, war: War, context: ChangeContext) -> Outcome:
        return open_games.decline(war, self.game(war, context), context.faction)


class RuleOnAnOpenGame(WarChange):
    factions: tuple[Id, Id]

    def facts(self, state: State, actor: Actor) -> Facts:
        return _as_seen(state, self.factions[0])


class SettleOpenGame(OpenResult, RuleOnAnOpenGame):
    """A referee's result, whatever has been reported."""

    type: Literal["settle_open_game"] = "settle_open_game"

    def change(self, war: War, context: ChangeContext) -> Outcome:
        game = open_games.between(war, *self.factions)
        return open_games.settle(war, game, self.winner, self.details(), context.options)


class OverruleOpenReport(RuleOnAnOpenGame):
    """Sets the report aside. The game can be reported again until the bell."""

    type: Literal["overrule_open_report"] = "overrule_open_report"

    def change(self, war: War, context: ChangeContext) -> Outcome:
        return open_games.overrule(war, open_games.between(war, *self.factions))
