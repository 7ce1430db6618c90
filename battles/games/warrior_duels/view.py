"""What one player, or an onlooker, may know. A concealed attack has a face for its player alone."""

from dataclasses import dataclass
from datetime import datetime

from battles.games.warrior_duels import body
from battles.games.warrior_duels.body import Area, Gauge, Points, Zone
from battles.games.warrior_duels.state import (
    FACTIONS,
    LAST_CARD_PENALTY,
    Attack,
    Duel,
    Go,
    Phase,
    Trait,
    rival,
)


@dataclass(frozen=True)
class Face:
    zones: tuple[Zone, ...]
    place: str
    area: Area
    damage: int
    through: int
    traits: tuple[Trait, ...]


@dataclass(frozen=True)
class AttackView:
    id: int
    link: int
    concealed: bool
    defences: int
    passed: bool
    """A later attack has been defended, so this one no longer can be."""
    face: Face | None

    @property
    def usual_stop(self) -> int:
        """What a partial block is first offered as stopping. It cannot take the last point."""
        return 0 if self.face and self.face.through <= 1 else 1


@dataclass(frozen=True)
class WarriorView:
    player: int
    name: str
    faction: str | None
    attacks_defended_areas: bool
    gauges: tuple[Gauge, ...]
    total: int
    incoming: tuple[AttackView, ...]
    hand: int
    deck: int
    discards: int
    to_draw: int
    dead_cards: int
    ability: int
    dealt: int

    @property
    def on_last_point(self) -> bool:
        return self.total == 1

    @property
    def next_card_is_fatal(self) -> bool:
        return self.deck == 1 and self.total <= LAST_CARD_PENALTY

    @property
    def full_draw_is_fatal(self) -> bool:
        return self.deck <= self.to_draw and self.total <= LAST_CARD_PENALTY


@dataclass(frozen=True)
class GoView:
    turn: int
    player: int
    phase: Phase
    combat: int
    tactical: int
    deadline: datetime | None
    barred: tuple[Zone, ...]
    """Where the next attack cannot go, unless it is concealed."""
    reminded: bool


@dataclass(frozen=True)
class VenueView:
    name: str
    owner: int
    fresh: bool


@dataclass(frozen=True)
class View:
    mine: WarriorView | None
    warriors: tuple[WarriorView, ...]
    """The viewer's own comes last, nearest to them."""
    go: GoView | None
    venue: VenueView | None
    timer: int
    factions: tuple[str, ...] = FACTIONS
    zones: tuple[Zone, ...] = body.ZONES

    @property
    def first_link(self) -> int | None:
        """The next attack that the viewer has not answered, while they may still defend."""
        if not (self.mine and self.go and self.go.phase in ("start", "defence")):
            return None
        waiting = (each for each in self.mine.incoming if not (each.passed or each.defences))
        return next((attack.link for attack in waiting), None)


def view_of(duel: Duel, viewer: int | None) -> View:
    players = sorted(duel.warriors, key=lambda player: (player == viewer, player))
    warriors = tuple(_warrior(duel, player, viewer) for player in players)
    venue = duel.venue
    return View(
        mine=next((warrior for warrior in warriors if warrior.player == viewer), None),
        warriors=warriors,
        go=_go(duel, duel.go) if duel.go else None,
        venue=VenueView(venue.name, venue.owner, duel.venue_is_fresh) if venue else None,
        timer=duel.timer,
    )


def _go(duel: Duel, go: Go) -> GoView:
    free = go.attacked or duel.warriors[go.player].attacks_defended_areas
    return GoView(
        turn=go.turn,
        player=go.player,
        phase=go.phase,
        combat=go.combat,
        tactical=go.tactical,
        deadline=go.deadline,
        barred=() if free else tuple(go.defended),
        reminded=go.reminded,
    )


def _warrior(duel: Duel, player: int, viewer: int | None) -> WarriorView:
    warrior, go = duel.warriors[player], duel.go
    defended_up_to = go.defended_up_to if go and go.player == player else 0
    incoming = tuple(
        _attack(attack, link, link < defended_up_to, own=viewer == rival(player))
        for link, attack in enumerate(warrior.incoming, 1)
    )
    points = warrior.points
    return WarriorView(
        player=player,
        name=warrior.name,
        faction=warrior.faction,
        attacks_defended_areas=warrior.attacks_defended_areas,
        gauges=body.gauges(warrior.starting, points, _landed(points, incoming)),
        total=sum(points.values()),
        incoming=incoming,
        hand=warrior.piles["hand"],
        deck=warrior.piles["deck"],
        discards=warrior.piles["discards"],
        to_draw=warrior.to_draw,
        dead_cards=warrior.dead_cards,
        ability=warrior.ability,
        dealt=warrior.dealt,
    )


def _attack(attack: Attack, link: int, passed: bool, own: bool) -> AttackView:
    face = _face(attack) if own or not attack.concealed else None
    return AttackView(attack.id, link, attack.concealed, attack.defences, passed, face)


def _face(attack: Attack) -> Face:
    return Face(
        zones=tuple(attack.zones),
        place=body.place(attack.zones).removeprefix("the "),
        area=attack.area,
        damage=attack.damage,
        through=attack.through,
        traits=tuple(attack.traits),
    )


def _landed(points: Points, incoming: tuple[AttackView, ...]) -> Points:
    after = points
    for face in (attack.face for attack in incoming if attack.face):
        after = body.after_attack(after, face.area, face.through)
    return after
