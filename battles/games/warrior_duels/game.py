"""Warrior Duels, in the shape that every table game has."""

from battles.games.dice import Cup
from battles.games.protocol import Game, Move, Outcome, Step
from battles.games.warrior_duels import bot, effects, tactics, turns
from battles.games.warrior_duels.attacking import PlayAttack
from battles.games.warrior_duels.defending import PlayDefence
from battles.games.warrior_duels.setting_up import Ready, SetTimer
from battles.games.warrior_duels.state import Duel, rival
from battles.games.warrior_duels.view import View, view_of

STAKE_BONUS = "1 point on the warrior’s lowest attribute"


class WarriorDuels(Game[Duel, View]):
    name, title = "warrior-duels", "Warrior Duels"
    blurb = "Two warriors trade attacks, blocks and dodges until one has nothing left."
    player_counts = (2,)
    state_type = Duel
    stake_bonus = STAKE_BONUS
    upgrades = (lambda old: old | {"first_rules": True},)
    moves = (
        Ready,
        SetTimer,
        PlayDefence,
        PlayAttack,
        tactics.PlayTactic,
        tactics.RemoveVenue,
        turns.DiscardDeadCard,
        turns.Draw,
        turns.EndTurn,
        turns.TimeUp,
        effects.ChangeAttribute,
        effects.LoseAtRandom,
        effects.MoveCard,
        effects.ChangeActions,
        effects.ChangeAbilityCounter,
        effects.UseAbility,
        effects.ChangeDamage,
        effects.TurnFaceUp,
    )

    def start(self, step: Step) -> Duel:
        return Duel(bonus=[step.bonus(player) for player in (0, 1)])

    def waiting_for(self, state: Duel) -> list[int]:
        if state.go is None:
            return [player for player in (0, 1) if player not in state.warriors]
        return [state.go.player]

    def stage(self, state: Duel) -> str:
        return f"Turn {state.go.turn} · {state.go.phase.title()}" if state.go else "Set-up"

    def briefing(self, state: Duel, player: int | None) -> View:
        return view_of(state, player)

    def outcome(self, state: Duel) -> Outcome | None:
        for player, warrior in state.warriors.items():
            if warrior.fallen:
                reason = f"{warrior.name or 'The loser'} has no Stamina, Strength or Speed."
                return Outcome((rival(player),), reason)
        return None

    def bot(self, view: View, dice: Cup) -> Move[Duel]:
        return bot.choose(view, dice)

    def holds_secrets(self, state: Duel) -> bool:
        return any(attack.concealed for each in state.warriors.values() for attack in each.incoming)
