"""A player that weighs each card in points of damage, from its own briefing and the cards' text."""

from collections.abc import Iterable
from typing import assert_never

from battles.games.dice import Cup
from battles.games.protocol import Move
from battles.games.warrior_duels.body import Attribute
from battles.games.warrior_duels_house import vocabulary as words
from battles.games.warrior_duels_house.cards import SET, AttackCard, VenueCard
from battles.games.warrior_duels_house.hand import Answer, Held
from battles.games.warrior_duels_house.playing import ChooseGain, Discard, Play, UseAbility
from battles.games.warrior_duels_house.state import Duel
from battles.games.warrior_duels_house.turns import Choose, EndTurn
from battles.games.warrior_duels_house.view import OwnTurn, View, WarriorView

NEVER = -99.0
STOPPED_BY_A_GUESS = 0.3
"""For each half of an area that the card covers."""
HARD_TO_STOP = 0.5


def choose(view: View, dice: Cup) -> Move[Duel]:
    if view.turn is None or view.mine is None:
        return Choose(warrior=dice.pick(view.on_offer).id)
    return _Turn(view, view.turn, view.mine).move()


class _Turn:
    def __init__(self, view: View, turn: OwnTurn, me: WarriorView) -> None:
        self.view, self.turn, self.me = view, turn, me
        self.playable = [held for held in view.hand if held.playable and not held.fatal]
        self.in_reserve = [held for held in view.hand if held.face.family == "attack"]
        attacks = (held for held in self.playable if held.face.family == "attack")
        self.attacks = sorted(attacks, key=self._worth_an_action, reverse=True)

    def move(self) -> Move[Duel]:
        if self.turn.to_gain:
            return ChooseGain(attribute=self._most_needed())
        if self.turn.due:
            return self._discard(held for held in self.view.hand if held.may_discard)
        for choice in self._defence, self._tactic, self._ability, self._attack, self._dead_card:
            if move := choice():
                return move
        room = self.me.total - self.me.pending > 2 * self.view.last_card_penalty
        spares_the_deck = not room and bool(self.in_reserve)
        return EndTurn(draw=self.turn.safe_draw if spares_the_deck else self.turn.to_draw)

    def _defence(self) -> Play | None:
        """Defends if that stops more than the attack which it displaces would do."""
        answers = [(held, answer) for held in self.playable for answer in held.answers]
        if not answers:
            return None
        held, answer = max(answers, key=lambda pair: _stopped(*pair))
        ranked = [each for each in self.attacks for _ in range(each.copies)]
        displaced = ranked[self.turn.combat - 1 : self.turn.combat] if held.cost else []
        price = sum(map(self._worth_an_action, displaced))
        unseen = 3 * sum(not (each.blow or each.defences) for each in self.me.incoming)
        desperate = self.me.pending + unseen >= self.me.total
        if _stopped(held, answer) >= max(0.5, 0 if desperate else price):
            return Play(card=held.face.id, against=answer.link)
        return None

    def _tactic(self) -> Play | None:
        tactics = [held for held in self.playable if held.face.family == "tactical"]
        best = max(tactics, key=self._worth, default=None)
        return Play(card=best.face.id) if best and self._worth(best) > 0 else None

    def _ability(self) -> UseAbility | None:
        ability = SET.warriors[self.me.face.id].ability
        effects = ability.effects if isinstance(ability, words.Active) else ()
        return UseAbility() if self.turn.may_use_ability and self._sum(effects) > 0 else None

    def _attack(self) -> Play | None:
        worthwhile = (held for held in self.attacks if self._worth(held) > 0)
        return next((Play(card=held.face.id) for held in worthwhile), None)

    def _dead_card(self) -> Discard | None:
        """The first is free. The second is worth its point only to a hand that cannot attack."""
        dead = [held for held in self.view.hand if held.may_discard]
        stuck = not self.in_reserve and not self.turn.to_draw
        return self._discard(dead) if dead and (stuck or not self.me.dead_cards) else None

    def _discard(self, cards: Iterable[Held]) -> Discard:
        def use(held: Held) -> float:
            if held.border == "dead":
                return 0
            return held.damage or (len(held.face.zones) / 2 if held.face.zones else 2)

        return Discard(card=min(cards, key=use).face.id)

    def _most_needed(self) -> Attribute:
        asked = [attribute for held in self.view.hand for attribute, _ in held.face.requires]
        return max(self.me.gauges, key=lambda gauge: asked.count(gauge.attribute)).attribute

    def _worth_an_action(self, held: Held) -> float:
        return self._worth(held) / max(held.cost, 0.5)

    def _worth(self, held: Held) -> float:
        card = SET.cards[held.face.id]
        worth = self._sum(card.effects)
        if isinstance(card, AttackCard):
            return worth + (held.damage or 0) + HARD_TO_STOP * len(card.traits)
        if isinstance(card, VenueCard):
            own = self.view.venue and self.view.venue.owner == self.me.player
            worth += NEVER if own else 2.5
        return worth - (1.5 * held.cost if self.attacks else 0)

    def _sum(self, effects: Iterable[words.AnyEffect]) -> float:
        return sum(map(self._effect, effects))

    def _effect(self, effect: words.AnyEffect) -> float:
        match effect:
            case words.Gain() | words.Harm():
                return effect.points
            case words.Lose():
                return -effect.points if self.me.total - self.me.pending > effect.points else NEVER
            case words.Draw():
                return 0.3 * min(effect.cards, self.turn.to_draw + 1)
            case words.Discard():
                return -0.1 * effect.cards
            case words.ForceDiscard():
                return 0.6 * effect.cards
            case words.MoreActions():
                spare = sum(held.copies for held in self.in_reserve) > self.turn.combat
                return 2 * effect.actions if spare else 0
            case words.NextAttack():
                return effect.damage + len(effect.traits) if self.attacks else NEVER
            case words.Boost():
                return effect.damage
            case words.RemoveVenue():
                return 2 if self.view.venue and self.view.venue.owner != self.me.player else NEVER
            case words.Aim():
                return 0
            case _:
                assert_never(effect)


def _stopped(held: Held, answer: Answer) -> float:
    first = STOPPED_BY_A_GUESS * len(held.face.zones) if answer.stops is None else answer.stops
    return first + answer.also_stops
