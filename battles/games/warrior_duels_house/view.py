"""What one player, or an onlooker, may know."""

from dataclasses import dataclass
from datetime import datetime

from battles.games.warrior_duels.body import Area, Gauge, gauges
from battles.games.warrior_duels.state import LAST_CARD_PENALTY, Phase, rival
from battles.games.warrior_duels_house import playable
from battles.games.warrior_duels_house.cards import SET
from battles.games.warrior_duels_house.faces import Face, WarriorFace, face, warrior_face
from battles.games.warrior_duels_house.hand import Held, hand_of, is_fatal
from battles.games.warrior_duels_house.state import Attack, Due, Duel, Go, Warrior
from battles.games.warrior_duels_house.turns import landed
from battles.games.warrior_duels_house.vocabulary import (
    Active,
    Armour,
    AttackTrait,
    FreeBlocks,
    Lose,
    Thrift,
)
from campaigns.rules.words import counted, listed

TIMERS = (0, 45, 90)


@dataclass(frozen=True)
class Blow:
    face: Face
    damage: int
    through: int
    traits: tuple[AttackTrait, ...]


@dataclass(frozen=True)
class AttackView:
    id: int
    link: int
    defences: int
    blow: Blow | None
    """A concealed attack has one for its player alone."""


@dataclass(frozen=True)
class WarriorView:
    player: int
    face: WarriorFace
    gauges: tuple[Gauge, ...]
    incoming: tuple[AttackView, ...]
    played: tuple[Face, ...]
    hand: int
    deck: int
    discards: int
    dead_cards: int
    counter: str
    dealt: int

    @property
    def total(self) -> int:
        return sum(gauge.value for gauge in self.gauges)

    @property
    def pending(self) -> int:
        return sum(gauge.pending for gauge in self.gauges)

    @property
    def softened(self) -> bool:
        """Less will land than the attacks show, though there is more to lose."""
        shown = sum(attack.blow.through for attack in self.incoming if attack.blow)
        return self.pending < min(shown, self.total)

    @property
    def unseen(self) -> int:
        return sum(attack.blow is None for attack in self.incoming)


@dataclass(frozen=True)
class GoView:
    turn: int
    player: int
    phase: Phase
    deadline: datetime | None


@dataclass(frozen=True)
class OwnTurn:
    """Kept from the rival, who could tell a concealed attack by its cost."""

    combat: int
    tactical: int
    due: tuple[Due, ...]
    to_gain: int
    next_damage: int
    next_traits: tuple[AttackTrait, ...]
    aim: tuple[Area, ...]
    may_use_ability: bool
    ability_is_fatal: bool
    to_draw: int
    safe_draw: int
    """As many as leave the last card in the deck."""


@dataclass(frozen=True)
class VenueView:
    face: Face
    owner: int


@dataclass(frozen=True)
class View:
    on_offer: tuple[WarriorFace, ...]
    mine: WarriorView | None
    warriors: tuple[WarriorView, ...]
    """The viewer's own comes last, nearest to them."""
    hand: tuple[Held, ...]
    go: GoView | None
    turn: OwnTurn | None
    venue: VenueView | None
    timer: int
    timers: tuple[int, ...] = TIMERS
    last_card_penalty: int = LAST_CARD_PENALTY

    @property
    def playable(self) -> set[str]:
        """The families of which a card can be played."""
        return {held.face.family for held in self.hand if held.playable}

    @property
    def laid_out(self) -> list[Held]:
        """Defences come first only while they are of use."""
        return sorted(
            self.hand, key=lambda held: held.face.family == "defence" and not held.answers
        )

    @property
    def doomed(self) -> bool:
        return bool(self.mine and self.mine.pending >= self.mine.total)

    @property
    def draw_is_fatal(self) -> bool:
        """The last card's penalty would take all that the attacks in sight leave."""
        if not (self.mine and self.turn and self.turn.safe_draw < self.turn.to_draw):
            return False
        return self.mine.total - self.mine.pending <= self.last_card_penalty

    @property
    def suffered(self) -> int:
        """What the attacks cost as the viewer's last turn ended, until they play again."""
        if not (self.mine and self.go) or (self.turn and self.go.phase != "start"):
            return 0
        return self.warriors[0].dealt

    @property
    def price_paid(self) -> str:
        """Of the viewer's latest attack in this turn."""
        made = self.warriors[0].incoming if self.turn else ()
        if not (made and (blow := made[-1].blow)):
            return ""
        card = SET.cards[blow.face.id]
        effects = () if "concealed" in blow.traits else card.effects  # Those wait until it lands.
        points = sum(effect.points for effect in effects if isinstance(effect, Lose))
        price = {"combat action": card.cost, "point": points}
        paid = listed([counted(number, unit) for unit, number in price.items() if number])
        return f"{card.name} cost {paid or 'nothing'}."


def view_of(duel: Duel, viewer: int | None) -> View:
    players = sorted(duel.warriors, key=lambda player: (player == viewer, player))
    warriors = tuple(_warrior(duel.warriors[player], player, viewer) for player in players)
    go, venue, bonus = duel.go, duel.venue, 0 if viewer is None else duel.bonus[viewer]
    return View(
        on_offer=() if go else tuple(warrior_face(key, bonus) for key in SET.warriors),
        mine=next((warrior for warrior in warriors if warrior.player == viewer), None),
        warriors=warriors,
        hand=hand_of(duel, go, viewer) if go and viewer is not None else (),
        go=GoView(go.turn, go.player, go.phase, go.deadline) if go else None,
        turn=_own_turn(duel, go) if go and go.player == viewer and not duel.decided else None,
        venue=VenueView(face(venue.card), venue.owner) if venue else None,
        timer=duel.timer,
    )


def _own_turn(duel: Duel, go: Go) -> OwnTurn:
    warrior = duel.warriors[go.player]
    ability = warrior.printed.ability
    return OwnTurn(
        combat=go.combat,
        tactical=go.tactical,
        due=tuple(warrior.due),
        to_gain=warrior.to_gain,
        next_damage=go.next_damage,
        next_traits=tuple(go.next_traits),
        aim=tuple(warrior.aim),
        may_use_ability=not any(playable.to_ability(duel, go)),
        ability_is_fatal=isinstance(ability, Active) and is_fatal(warrior, ability.effects),
        to_draw=warrior.to_draw,
        safe_draw=min(warrior.to_draw, len(warrior.deck) - 1),
    )


def _warrior(warrior: Warrior, player: int, viewer: int | None) -> WarriorView:
    seen = [each for each in warrior.incoming if not each.concealed or viewer == rival(player)]
    after, uses = warrior.points, warrior.ability
    for attack in seen:
        after, uses = landed(warrior, after, uses, attack)
    return WarriorView(
        player=player,
        face=warrior_face(warrior.card),
        gauges=gauges(warrior.starting, warrior.points, after),
        incoming=tuple(
            AttackView(each.id, link, each.defences, _blow(each) if each in seen else None)
            for link, each in enumerate(warrior.incoming, 1)
        ),
        played=tuple(map(face, warrior.played)),
        hand=len(warrior.hand),
        deck=len(warrior.deck),
        discards=len(warrior.discards),
        dead_cards=warrior.dead_cards,
        counter=_counter(warrior),
        dealt=warrior.dealt,
    )


def _blow(attack: Attack) -> Blow:
    return Blow(face(attack.card), attack.damage, attack.through, tuple(attack.traits))


def _counter(warrior: Warrior) -> str:
    match warrior.printed.ability:
        case Thrift():
            return f"{warrior.ability} discarded"
        case Armour(uses=uses):
            return f"armour ×{uses - warrior.ability}"
        case FreeBlocks(uses=uses):
            return f"free ×{uses - warrior.ability}"
        case Active(uses=int(uses)):
            return f"{uses - warrior.ability} left"
    return ""
