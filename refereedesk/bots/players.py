"""What each bot of a team would do now, given the team's briefings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from campaigns.rules.orders import Order
from refereedesk.bots import carriers, diplomacy, open_games, pieces, tables
from refereedesk.bots.carriers import Intent
from refereedesk.bots.pieces import Piece
from refereedesk.bots.sitting import Sitting
from refereedesk.bots.strategy import Outlook, Strategist
from refereedesk.briefings.command import Command
from refereedesk.briefings.players import PlayerBriefing
from refereedesk.briefings.sight import MapSight

CHANCE_OF_MERCY = 0.3


@dataclass(frozen=True)
class FactionBots:
    team: Sequence[PlayerBriefing]
    overlord: PlayerBriefing
    command: Command
    map: MapSight
    messenger: PlayerBriefing | None
    armies: Sequence[Piece]
    """As those who give their orders know them."""
    strategist: Strategist
    sitting: Sitting

    @classmethod
    def of(
        cls, team: Sequence[PlayerBriefing], strategist: Strategist, sitting: Sitting
    ) -> "FactionBots":
        overlord = next(b for b in team if b.command)
        assert overlord.command
        assert overlord.map
        messenger, armies = next((b for b in team if b.hands), None), pieces.of(team, "orders")
        return cls(
            team, overlord, overlord.command, overlord.map, messenger, armies, strategist, sitting
        )

    @property
    def faction(self) -> str:
        return self.overlord.seat.faction or ""

    def rng(self, *about: object) -> Random:
        return self.sitting.rng(self.faction, *about)

    def intents(self) -> Iterator[Intent]:
        yield from self._deploy()
        yield from self._answers()
        for piece in pieces.of(self.team, "fights"):
            yield from tables.intents(piece, self.sitting, self._is_at_home(piece.id))
        yield from open_games.intents(self.overlord, self.sitting)
        if self.overlord.time.phase == "open":
            yield from self._hand_out_cards()
            yield from list(self._talks()) or list(self._orders()) or self._ready()

    def _talks(self) -> Iterator[Intent]:
        """They come before the orders, which depend on them."""
        b = self.overlord
        if b.seat.id in self.sitting.holders:
            yield from ((b.seat.id, action) for action in diplomacy.actions(b, self.sitting))

    def _deploy(self) -> Iterator[Intent]:
        b = self.overlord
        if b.time.phase == "deploying" and not self.map.positions:
            armies = [piece.id for piece in self.armies]
            positions = self.strategist.place(self.faction, armies, self.rng("place"))
            yield b.seat.id, {"type": "deploy", "positions": positions}

    def _answers(self) -> Iterator[Intent]:
        """To rivals who would return to a Capitol that the team holds (R4, F5)."""
        b = self.overlord
        asked = b.awaited.returns if b.awaited else []
        for army in (question.army for question in asked if question.faction == self.faction):
            allow = self.rng("mercy", b.time.turn, army).random() < CHANCE_OF_MERCY
            yield (
                b.seat.id,
                {"type": "answer_return", "turn": b.time.turn, "army": army, "allow": allow},
            )
        for rival in self.command.stances_wanted:
            stance = "allow" if self.rng("mercy", rival).random() < CHANCE_OF_MERCY else "refuse"
            yield b.seat.id, {"type": "set_stance", "faction": rival, "stance": stance}

    def _is_at_home(self, army: str) -> bool:
        province = self.map.positions.get(army)
        return bool(province and self.strategist.board.provinces[province].home == self.faction)

    def _hand_out_cards(self) -> Iterator[Intent]:
        """Whoever carries any gives them to the free army that has the fewest."""
        b = self.messenger or self.overlord
        if b.hands:
            count, held = (
                b.hands.carried,
                {h.army: h.held for h in b.hands.hands if h.status == "free"},
            )
        elif b.affairs:
            free = (own for own in b.own if own.status == "free" and own.army in b.cast.armies)
            count, held = b.affairs.carrying or 0, {own.army: own.cards or 0 for own in free}
        else:
            return
        if count and held:
            poorest = min(held, key=held.__getitem__)
            yield b.seat.id, {"type": "pass_cards", "army": poorest, "count": count}

    def _orders(self) -> Iterator[Intent]:
        turn, plan = self.overlord.time.turn, self._plan()
        yield from self._dispatches(plan)
        for piece in (each for each in self.armies if not each.own.receipt):
            ready = piece.own.returns_in is not None and piece.own.returns_in <= turn
            if order := Order("return") if ready else plan.get(piece.id):
                yield piece.seat, {"type": "order", "army": piece.id, "turn": turn, **vars(order)}

    def _ready(self) -> Iterator[Intent]:
        b = self.overlord
        if b.ready is False:
            yield b.seat.id, {"type": "ready", "turn": b.time.turn}

    def _plan(self) -> dict[str, Order]:
        b = self.overlord
        if b.time.practice:
            goals = {piece.id: piece.own.goal for piece in self.armies if b.time.turn == 1}
            return {army: Order("move", goal) for army, goal in goals.items() if goal}
        if all(piece.own.receipt for piece in self._able_to_march()):
            return {}
        return self.strategist.plan(self._outlook(), self.rng("plan", b.time.turn))

    def _able_to_march(self) -> list[Piece]:
        return [p for p in self.armies if p.own.may_order and p.own.status in ("free", "engaged")]

    def _dispatches(self, plan: dict[str, Order]) -> Iterator[Intent]:
        """While people may be looking on, a plan that Warlords must order travels by hand too."""
        if self.sitting.now and self.messenger and self.overlord.rules.orders_from == "warlord":
            yield from carriers.intents(
                self.overlord, self.messenger, [b for b in self.team if b.lead], plan
            )

    def _outlook(self) -> Outlook:
        b = self.overlord
        placed = {army: province for army, province in self.map.positions.items() if province}
        allies = diplomacy.allies(b)
        friends = self.faction, *allies
        rivals = {a: at for a, at in placed.items() if b.cast.armies[a].faction not in friends}
        return Outlook(
            faction=self.faction,
            factions=[team.id for team in b.cast.teams],
            control=self.map.control,
            own={p.id: placed[p.id] for p in self._able_to_march() if p.id in placed},
            rivals=list(rivals.values()),
            turns_left=b.time.turns - b.time.turn + 1,
            options=b.rules,
            allies=allies,
            forts=self.map.fortified,
            overlords=[at for army, at in rivals.items() if b.cast.armies[army].number == 0],
            garrisons={at: b.cast.garrisons[each].points for each, at in self.map.guarded.items()},
        )
