"""The shared decks, counted because each ends the game when it runs out."""

from typing import Literal

from battles.games.protocol import Illegal, Move, Step
from battles.games.warlord_protocol.endings import begin_endgame, deck_ran_out, review_endgame
from battles.games.warlord_protocol.moves import (
    Amount,
    Change,
    InPlay,
    require_seated,
    stepped,
)
from battles.games.warlord_protocol.state import HEALTH, Bioweapon, Space, State
from campaigns.rules.words import counted

Deck = Literal["main", "territory"]


def set_deck(state: State, step: Step, deck: Deck, cards: int) -> None:
    setattr(state.decks, deck, cards)
    if not cards:
        begin_endgame(state, step, deck_ran_out(deck))


def bioweapon_on(state: State, space: Space) -> Bioweapon:
    if space not in state.bioweapons:
        raise Illegal("Bioweapons", "that space is empty, and so is the deck.")
    return state.bioweapons[space]


def called(space: Space) -> str:
    return "The Horde" if space == "horde" else f"the {space} bioweapon"


def replace_bioweapon(state: State, step: Step, space: Space) -> None:
    decks = state.decks
    if space == "horde":
        state.bioweapons[space].damage = 0
    elif decks.lesser:
        decks.lesser -= 1
        state.bioweapons[space] = Bioweapon(grade="lesser")
    elif decks.greater:
        decks.greater -= 1
        state.bioweapons[space] = Bioweapon(grade="greater")
        if not decks.greater:
            _bioweapons_run_out(state, step)
    else:
        del state.bioweapons[space]


def _bioweapons_run_out(state: State, step: Step) -> None:
    begin_endgame(state, step, deck_ran_out("bioweapon"))
    if state.decks.set_aside:
        state.decks.greater, state.decks.set_aside = state.decks.set_aside, 0
        step.say(f"The {state.decks.greater} greater bioweapons set aside are the new deck.")


class ReadHealth(Move[State]):
    loose = True
    type: Literal["health"] = "health"
    space: Space
    health: Amount

    def play(self, state: State, step: Step) -> None:
        require_seated(state, step)
        bioweapon = bioweapon_on(state, self.space)
        if usual := HEALTH.get(bioweapon.grade):
            why = f"a {bioweapon.grade} bioweapon has {usual[0]} to {usual[-1]} health."
            step.check(self.health in usual, "Bioweapons", why)
        why = f"it has already taken {bioweapon.damage} damage this turn."
        step.require(self.health > bioweapon.damage, "Bioweapons", why)
        bioweapon.health = self.health
        step.say(f"{step.name} gives {called(self.space)} {self.health} health.")


class Replace(InPlay):
    """A card's text removes a bioweapon, with no reward."""

    type: Literal["replace"] = "replace"
    space: Space

    def resolve(self, state: State, step: Step) -> None:
        bioweapon_on(state, self.space)
        step.require(self.space != "horde", "Bioweapons", "The Horde stays on its space.")
        step.say(f"{step.name} removes {called(self.space)}.")
        replace_bioweapon(state, step, self.space)


class CountDeck(InPlay):
    """Duplicates are burned and abilities void cards, which only the players can see."""

    loose = True
    type: Literal["deck"] = "deck"
    deck: Deck
    change: Change | None = None
    """Left out, the deck is empty."""

    def resolve(self, state: State, step: Step) -> None:
        cards: int | None = getattr(state.decks, self.deck)
        if cards is None:
            raise Illegal("Two players", "the main deck ends nothing, so it is not counted.")
        left = 0 if self.change is None else stepped(step, "a deck", cards, self.change)
        step.say(f"{step.name} counts {counted(left, 'card')} in the {self.deck} deck.")
        set_deck(state, step, self.deck, left)
        review_endgame(state, step)
