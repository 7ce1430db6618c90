"""The cards on a player's field, known by their kind and their numbers."""

from typing import Literal

from battles.games.protocol import Illegal, Step
from battles.games.warlord_protocol.coins import gain
from battles.games.warlord_protocol.decks import set_deck
from battles.games.warlord_protocol.moves import (
    CardId,
    Change,
    InPlay,
    Printed,
    check_phase,
    own_card,
    require_turn,
    stepped,
)
from battles.games.warlord_protocol.state import MAX_CARDS, MAX_NUMBER, Card, Kind, State
from campaigns.rules.words import counted

Stat = Literal["attack", "defence", "bonus", "points"]
STATS: dict[Kind, tuple[Stat, ...]] = {
    "warlord": ("bonus",),
    "infantry": ("attack",),
    "fortification": ("defence", "bonus"),
    "territory": ("points", "defence"),
}
STAT_NAMES = {
    "attack": "attack",
    "defence": "defence",
    "bonus": "defence until next turn",
    "points": "victory value",
}
EMPTY_DECK_COINS = 2


def _lay(state: State, step: Step, kind: Kind, number: int) -> None:
    room = sum(len(player.field) for player in state.players) < MAX_CARDS
    step.require(room, "Limits", f"a table keeps track of {MAX_CARDS} cards at most.")
    card = Card(id=state.next_card, kind=kind)
    setattr(card, STATS[kind][0], number)
    state.players[step.player].field.append(card)
    state.next_card += 1


class Play(InPlay):
    loose = True
    type: Literal["play"] = "play"
    kind: Literal["infantry", "fortification"]
    number: Printed
    """Its attack, or its defence."""

    def resolve(self, state: State, step: Step) -> None:
        check_phase(state, step, "Playing cards", "cards are played", "command")
        _lay(state, step, self.kind, self.number)
        card = "infantry" if self.kind == "infantry" else "a fortification"
        step.say(f"{step.name} plays {card} with {STATS[self.kind][0]} {self.number}.")


class Claim(InPlay):
    type: Literal["claim"] = "claim"
    points: Printed = 0
    elsewhere: bool = False
    """It comes from the Void or the burn pile, not from the deck."""

    def resolve(self, state: State, step: Step) -> None:
        if not self.elsewhere and not state.decks.territory:
            step.say(f"{step.name} would claim a territory, but the deck is empty.")
            gain(state, step, EMPTY_DECK_COINS)
            return
        _lay(state, step, "territory", self.points)
        step.say(f"{step.name} claims a territory worth {self.points}.")
        if not self.elsewhere:
            set_deck(state, step, "territory", state.decks.territory - 1)


class Conquer(InPlay):
    type: Literal["conquer"] = "conquer"
    card: CardId

    def resolve(self, state: State, step: Step) -> None:
        owner, card = self._find(state, step)
        state.players[owner].field.remove(card)
        card.activated = False
        state.players[step.player].field.append(card)
        step.say(
            f"{step.name} conquers a territory worth {card.points} from {step.names[owner]}. "
            "Its CLAIM ability does not take effect."
        )

    def _find(self, state: State, step: Step) -> tuple[int, Card]:
        for owner in state.order:
            for card in state.players[owner].territories:
                if card.id == self.card and owner != step.player:
                    return owner, card
        raise Illegal("Conquering", "only another player’s territory can be conquered.")


class Adjust(InPlay):
    loose = True
    type: Literal["adjust"] = "adjust"
    card: CardId
    stat: Stat
    change: Change

    def resolve(self, state: State, step: Step) -> None:
        card, name = own_card(state, step, self.card), STAT_NAMES[self.stat]
        step.require(self.stat in STATS[card.kind], "Cards", f"your {card.kind} has no {name}.")
        value = stepped(step, name, getattr(card, self.stat), self.change)
        setattr(card, self.stat, value)
        step.say(f"{step.name}’s {card.kind} now has {value} {name}.")


class Rally(InPlay):
    loose = True
    type: Literal["rally"] = "rally"
    change: Change

    def resolve(self, state: State, step: Step) -> None:
        require_turn(state, step)
        turn = state.turn
        turn.rally = stepped(step, "the bonus", turn.rally, self.change, lowest=-MAX_NUMBER)
        step.say(f"{step.name}’s infantry have {turn.rally:+} attack this turn.")


class Remove(InPlay):
    """Destroyed, voided or burned: where the card goes is the player's business."""

    type: Literal["remove"] = "remove"
    card: CardId

    def resolve(self, state: State, step: Step) -> None:
        card = own_card(state, step, self.card)
        why = "a Warlord cannot be voided, burned or destroyed."
        step.require(card.kind != "warlord", "Warlords", why)
        state.players[step.player].field.remove(card)
        worth = f", worth {counted(card.points, 'point')}," if card.points else ""
        step.say(f"{step.name}’s {card.kind}{worth} leaves the field.")
