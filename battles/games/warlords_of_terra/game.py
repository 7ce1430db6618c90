"""Warlords of Terra, as a table game."""

from battles.games.dice import Cup
from battles.games.protocol import Game, Move, Outcome, Step
from battles.games.warlords_of_terra.bot import choose
from battles.games.warlords_of_terra.briefing import brief
from battles.games.warlords_of_terra.moves import MOVES
from battles.games.warlords_of_terra.printed import PRINTED_CARDS
from battles.games.warlords_of_terra.state import PHASE_TITLES, PLAYERS, Side, Terra
from battles.games.warlords_of_terra.view import View, short_title


class WarlordsOfTerra(Game[Terra, View]):
    name = "warlords-of-terra"
    title = "Warlords of Terra"
    blurb = "Build, summon and march across a 5×5 battlefield to take your rival’s 20 health."
    player_counts = (2,)
    state_type = Terra
    stake_bonus = "1 gold"
    printed_cards = PRINTED_CARDS
    moves = MOVES
    upgrades = (lambda old: old | {"first_rules": True},)

    def start(self, step: Step) -> Terra:
        first = step.dice.pick(PLAYERS)
        step.say(f"The coin gives {step.names[first]} the first turn.")
        return Terra(sides=[Side(gold=step.bonus(player)) for player in PLAYERS], active=first)

    def waiting_for(self, state: Terra) -> list[int]:
        if state.phase == "setup":
            return [player for player in PLAYERS if state.sides[player].kingdom is None]
        return state.asked or [state.active]

    def stage(self, state: Terra) -> str:
        if state.phase == "setup":
            return PHASE_TITLES["setup"]
        return f"Turn {state.turn} · {'Combat' if state.combat else short_title(state.phase)}"

    def briefing(self, state: Terra, player: int | None) -> View:
        return brief(state, player)

    def outcome(self, state: Terra) -> Outcome | None:
        standing = tuple(player for player in PLAYERS if state.sides[player].health)
        if standing == PLAYERS:
            return None
        whose = "The loser’s" if standing else "Both players’"
        return Outcome(standing, f"{whose} health reached 0 in turn {state.turn}.")

    def bot(self, view: View, dice: Cup) -> Move[Terra]:
        return choose(view, dice)
