from battles.games.dice import Cup
from battles.games.protocol import Game, Move, Outcome, Step
from battles.games.warlord_protocol import coins, combat, decks, field, resources, setup, turns
from battles.games.warlord_protocol.bot import choose_move
from battles.games.warlord_protocol.endings import outcome
from battles.games.warlord_protocol.printed import PRINTED_CARDS
from battles.games.warlord_protocol.state import State
from battles.games.warlord_protocol.view import View, view_for


class WarlordProtocol(Game[State, View]):
    name, title = "warlord-protocol", "Warlord Protocol"
    blurb = "A deck-building race for victory coins. Bring the cards: the table keeps the score."
    player_counts = (2, 3, 4, 5, 6)
    state_type = State
    stake_bonus = "1 coin"
    printed_cards = PRINTED_CARDS
    upgrades = (lambda old: old,)  # Format 2 only adds fields to moves.
    moves = (
        *(setup.Choose, setup.Begin),
        *(turns.GoTo, turns.EndTurn, turns.ExtraTurn),
        *(field.Play, field.Claim, field.Conquer, field.Adjust, field.Rally, field.Remove),
        *(resources.Resources, resources.Activate, resources.Recruit),
        *(coins.Gain, coins.Steal, coins.Burn, coins.Void),
        *(combat.Attack, combat.Damage),
        *(decks.ReadHealth, decks.Replace, decks.CountDeck),
    )

    def start(self, step: Step) -> State:
        return setup.lay_out(step)

    def waiting_for(self, state: State) -> list[int]:
        if state.finished:
            return []
        return [state.turn.player if state.choosing is None else state.choosing]

    def stage(self, state: State) -> str:
        if not state.turn.number:
            return "Set-up"
        if state.finished:
            return "Final score"
        stage = f"Turn {state.turn.number} · {state.turn.phase.title()}"
        return f"{stage} · Endgame" if state.endgame else stage

    def briefing(self, state: State, player: int | None) -> View:
        return view_for(state, player)

    def outcome(self, state: State) -> Outcome | None:
        return outcome(state)

    def bot(self, view: View, dice: Cup) -> Move[State]:
        return choose_move(view, dice)

    def retire(self, state: State, step: Step) -> None:
        turns.retire(state, step)
