"""What each bot would do now, given its team's briefings."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random
from typing import Any

from campaigns.rules.orders import Order
from refereedesk.bots import carriers, demo_day
from refereedesk.bots.carriers import Intent
from refereedesk.bots.strategy import Outlook, Strategist
from refereedesk.briefings.battle_room import MessengerBriefing, WarlordBriefing
from refereedesk.briefings.own_tables import OwnTable
from refereedesk.briefings.referee import RefereeBriefing, TableDetail
from refereedesk.briefings.war_room import OverlordBriefing

APPETITE_FOR_FIGHTS = 0.6
CHANCE_OF_MERCY = 0.3


@dataclass(frozen=True)
class FactionBots:
    overlord: OverlordBriefing
    messenger: MessengerBriefing
    warlords: Mapping[str, WarlordBriefing]
    """By army."""
    strategist: Strategist
    seed: str
    watched: bool
    """People may be looking on, so plans travel by dispatch too."""

    @property
    def faction(self) -> str:
        return self.overlord.seat.faction or ""

    def rng(self, *about: object) -> Random:
        """The same question gets the same answer, so a bot does not dither between passes."""
        return Random(f"{self.seed}:{self.faction}:{about}")

    def intents(self) -> Iterator[Intent]:
        yield from self._overlord()
        if self.overlord.phase in ("open", "closed"):
            for army, briefing in self.warlords.items():
                if briefing.table:
                    seat, table = briefing.seat.id, briefing.table
                    for action in *self._at_table(army, table), *_between_duels(briefing, table):
                        yield seat, action | {"army": army}
        if self.overlord.phase == "open":
            yield from self._messenger()
            yield from self._orders()

    def _overlord(self) -> Iterator[Intent]:
        b = self.overlord
        if b.phase == "deploying" and not b.positions:
            positions = self.strategist.place(self.faction, list(self.warlords), self.rng("place"))
            yield b.seat.id, {"type": "deploy", "positions": positions}
        for army in (question.army for question in b.returns if question.faction == self.faction):
            allow = self.rng("mercy", b.turn, army).random() < CHANCE_OF_MERCY
            yield b.seat.id, {"type": "answer_return", "turn": b.turn, "army": army, "allow": allow}

    def _messenger(self) -> Iterator[Intent]:
        b = self.messenger
        free = [hand for hand in b.hands if hand.status == "free"]
        if b.carried and free:
            poorest = min(free, key=lambda hand: hand.held)
            yield b.seat.id, {"type": "pass_cards", "army": poorest.army, "count": b.carried}

    def _at_table(self, army: str, table: OwnTable) -> Iterator[dict[str, Any]]:
        if table.state == "face_off" and not table.offered_truce:
            province = self.overlord.positions.get(army)
            at_home = province and self.strategist.board.provinces[province].home == self.faction
            keen = self.rng("fight", table.battle, army).random() < APPETITE_FOR_FIGHTS
            choice = "fight" if at_home or keen else "truce"
            yield {"type": "declare", "choice": choice, "battle": table.battle}
        elif table.playable is not None:
            yield {"type": "play_cards", "count": table.playable, "battle": table.battle}

    def _orders(self) -> Iterator[Intent]:
        turn = self.overlord.turn
        waiting = {a: b for a, b in self.warlords.items() if not b.receipt}
        free = any(b.status == "free" for b in waiting.values())
        plan = self.strategist.plan(self._outlook(), self.rng("plan", turn)) if free else {}
        if self.overlord.practice:
            goals = {a: b.lesson and b.lesson.goal for a, b in self.warlords.items() if turn == 1}
            plan = {army: Order("move", goal) for army, goal in goals.items() if goal}
        if self.watched:
            yield from carriers.intents(self.overlord, self.messenger, self.warlords, plan)
        for army, b in waiting.items():
            ready = b.returns_in is not None and b.returns_in <= turn
            if order := Order("return") if ready else plan.get(army):
                yield b.seat.id, {"type": "order", "army": army, "turn": turn, **vars(order)}

    def _outlook(self) -> Outlook:
        b = self.overlord
        placed = {army: province for army, province in b.positions.items() if province}
        return Outlook(
            faction=self.faction,
            factions=[team.id for team in b.teams],
            control=b.control,
            own={
                a: placed[a] for a, w in self.warlords.items() if w.status == "free" and a in placed
            },
            rivals=[province for army, province in placed.items() if army not in self.warlords],
            turns_left=b.turns - b.turn + 1,
        )


def _between_duels(b: WarlordBriefing, table: OwnTable) -> Iterator[dict[str, Any]]:
    game = table.game
    if game is None or game.running or not game.pair or table.playable is not None:
        return
    last = b.last_duel and b.last_duel.sight
    if last and last.outcome and len(last.outcome.winners) != 1 and not table.offered_truce:
        yield {"type": "declare", "choice": "truce", "battle": table.battle}
    elif b.army in game.pair and b.army not in game.ready:
        yield {"type": "duel_ready", "battle": table.battle}


def referee_intents(b: RefereeBriefing, seed: str, now: datetime | None) -> Iterator[Intent]:
    """Stands in for the card games. With `now` it lets each fight last a little."""
    steps = [(b.seat.id, step) for step in demo_day.steps(b, now)]
    yield from steps
    if b.phase == "deploying" and len(b.positions) == len(b.armies) and demo_day.is_ready(b):
        yield b.seat.id, {"type": "start"}
    if b.phase == "finished" and not b.released and not steps:
        yield b.seat.id, {"type": "release"}
    for detail in (each for each in b.details if each.game is None):
        if detail.battle.state == "fighting" and _fought_out(b, detail, seed, now):
            yield b.seat.id, _result(b, detail, Random(f"{seed}:{detail.battle.armies}:{b.turn}"))


def _fought_out(b: RefereeBriefing, detail: TableDetail, seed: str, now: datetime | None) -> bool:
    battle = detail.battle
    rng = Random(f"{seed}:length:{battle.id}")
    staked = all(side.played is not None for side in detail.sides)
    if now is None or battle.voting_since is None:
        # Some fights outlast a bell, as real ones do.
        return staked and Random(f"{seed}:lasts:{battle.id}:{b.turn}").random() < 0.8
    length = b.turn_seconds * (rng.uniform(0.3, 1.1) if staked else 1.5)
    return now > battle.voting_since + timedelta(seconds=length)


def _result(b: RefereeBriefing, detail: TableDetail, rng: Random) -> dict[str, Any]:
    """Each resource card in play tips the odds a little."""
    victor = rng.choices(detail.sides, [4 + (side.played or 0) for side in detail.sides])[0].army
    rivals = [s.army for s in detail.sides if b.armies[s.army].faction != b.armies[victor].faction]
    return {
        "type": "eliminate",
        "army": rng.choice(rivals),
        "by": victor,
        "battle": detail.battle.id,
    }
