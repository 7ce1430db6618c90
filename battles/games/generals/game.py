from battles.games.dice import Cup
from battles.games.generals import battle, bot, setup
from battles.games.generals.state import Army, Field
from battles.games.generals.troops import FOLLOWER_POINTS
from battles.games.generals.view import View, view_of
from battles.games.protocol import Game, Move, Outcome, Step


class Generals(Game[Field, View]):
    name, title = "generals", "Generals"
    blurb = "Raise a secret army, march it across the board, and kill the rival General."
    player_counts = (2, 4)
    state_type = Field
    moves = (setup.Muster, setup.Place, battle.March, battle.Attack, battle.Promote, battle.EndTurn)
    needs_cards = False
    stake_bonus = "1 Follower Point"
    upgrades = (lambda old: old,)  # Format 2 only adds an army's points.

    def start(self, step: Step) -> Field:
        players = range(len(step.names))
        return Field(armies=[Army(points=FOLLOWER_POINTS + step.bonus(n)) for n in players])

    def waiting_for(self, state: Field) -> list[int]:
        if state.stage == "muster":
            return [player for player in state.standing() if not state.armies[player].mustered]
        return [state.active]

    def stage(self, state: Field) -> str:
        if state.stage == "battle":
            return f"Round {state.round}{' · Promotion' if state.promoting else ''}"
        return "Forming armies" if state.stage == "muster" else "Placing"

    def briefing(self, state: Field, player: int | None) -> View:
        return view_of(state, player)

    def outcome(self, state: Field) -> Outcome | None:
        standing = state.standing()
        return Outcome(tuple(standing), state.last_fall) if len(standing) < 2 else None

    def bot(self, view: View, dice: Cup) -> Move[Field]:
        return bot.choose(view, dice)

    def holds_secrets(self, state: Field) -> bool:
        return state.stage != "battle"

    def retire(self, state: Field, step: Step) -> None:
        step.require(step.player in state.standing(), "Conceding", "you are out already.")
        state.rout(step.player, "has left the field", step)
        if self.outcome(state):
            return
        if state.stage == "muster":
            setup.roll_if_mustered(state, step)
        elif state.active == step.player and state.stage == "placing":
            setup.pass_placing(state, step)
        elif state.active == step.player:
            state.pass_turn()
