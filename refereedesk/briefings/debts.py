"""What a player owes before the bell, read from their own briefing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from campaigns.rules.narration import Names
from campaigns.rules.words import listed
from refereedesk.briefings.open_reports import to_answer
from refereedesk.briefings.own_tables import OwnTable
from refereedesk.briefings.players import PlayerBriefing
from refereedesk.briefings.public import SeatTag

MOST_NAMED = 4
Kind = Literal[
    "placing",
    "orders",
    "vote",
    "game",
    "time",
    "report",
    "answer",
    "plan",
    "dispatching",
    "ready",
    "pact",
    "open_game",
    "open_report",
    "standing_in",
]
REPORTS = ("report", "open_report")


@dataclass(frozen=True)
class Debt:
    kind: Kind
    text: str
    battle: int | None = None
    faction: str | None = None
    """Whose Returns need an answer."""

    @property
    def anchor(self) -> str:
        """The id of the part of the player's page in which it is done."""
        if self.battle:
            return f"battle-{self.battle}"
        if self.kind in ("open_game", "open_report"):
            return "open-game"
        return f"stance-wanted-{self.faction}" if self.faction else self.kind


def debts(b: PlayerBriefing, names: Names) -> list[Debt]:
    if b.time.phase == "deploying":
        unplaced = bool(b.command and b.map and not b.map.positions)
        return [Debt("placing", names.words.reword("Place your armies"))] * unplaced
    if b.time.phase == "finished":
        return []
    if b.time.result_awaited:
        return [d for d in (*_at_tables(b, names), *_open_game(b, names)) if d.kind in REPORTS]
    return [*_orders(b, names), *_at_tables(b, names), *_open_game(b, names), *_answers(b, names)]


def next_thing(b: PlayerBriefing, names: Names) -> Debt | None:
    """What others wait for comes first, and a game, which takes long, comes late."""
    awaited = *REPORTS, "vote", "time", "pact"
    owed = sorted(debts(b, names), key=lambda debt: debt.kind not in awaited)
    for_others = (
        Debt("standing_in", f"For {absent.title}: {theirs[0].text}")
        for absent, theirs in debts_of_others(b, names)
        if theirs
    )
    return next(iter([*owed, *for_others, *_besides(b, names)]), None)


def debts_of_others(b: PlayerBriefing, names: Names) -> list[tuple[SeatTag, list[Debt]]]:
    """Of each absent player for whom this one stands in."""
    absent = zip(b.seat.standing_in_for, b.of_the_absent, strict=True)
    return [(seat, debts(theirs, names)) for seat, theirs in absent]


def _besides(b: PlayerBriefing, names: Names) -> Iterator[Debt]:
    say, post = names.words.reword, b.open_post
    if b.plan and b.time.phase == "open" and not b.plan.plan:
        yield Debt("plan", say("Plan where your armies go"))
    elif b.plan and post and not (post.written and post.written[0].orders == b.plan.plan):
        yield Debt("dispatching", "Write your plan as a dispatch")
    elif b.plan and post and not post.written[0].taken:
        yield Debt("dispatching", say("Show the dispatch to your Messenger"))
    elif b.hands and post:
        yield Debt("dispatching", "Take a dispatch, and carry it")
    if b.ready is False:
        yield Debt("ready", "Say that you are ready")


def _orders(b: PlayerBriefing, names: Names) -> Iterator[Debt]:
    missing = [own.army for own in b.own if own.may_order and own.order is None]
    if missing and not (b.command and b.command.ready):
        yield Debt(
            "orders", f"Give {'orders' if missing[1:] else 'an order'} to {_few(missing, names)}"
        )


def _at_tables(b: PlayerBriefing, names: Names) -> Iterator[Debt]:
    led = [each.army for each in b.own if each.table]
    for table in {each.table.battle: each.table for each in b.own if each.table}.values():
        where = f" in {names.province(table.province)}" if table.province else ""
        if debt := _at_table(table, led, _few(table.rivals, names) + where):
            yield debt


def _at_table(table: OwnTable, led: list[str], against: str) -> Debt | None:
    if to_answer(table.open_reports, led):
        return Debt("report", f"Confirm or dispute the result against {against}", table.battle)
    if table.open_reports or not table.rivals:
        return None
    if table.state == "face_off":
        vote = Debt("vote", f"Choose a truce or a fight with {against}", table.battle)
        return None if table.offered_truce else vote
    planned = table.planned
    if planned and not planned.agreed and {*planned.accepted_by}.isdisjoint(led):
        return Debt("time", f"Agree a time to play {against}", table.battle)
    return Debt("game", f"Play {against}, and report the result", table.battle)


def _open_game(b: PlayerBriefing, names: Names) -> Iterator[Debt]:
    if b.command and (game := b.open_game):
        rival = game.rival_of(b.seat.faction or "")
        if game.report is None:
            yield Debt("open_game", f"Play {names.faction(rival)} in an open game, or decline it")
        elif game.report.reporter == rival and not game.report.disputed:
            yield Debt(
                "open_report", f"Confirm or dispute the result against {names.faction(rival)}"
            )


def _answers(b: PlayerBriefing, names: Names) -> Iterator[Debt]:
    for rival in b.command.stances_wanted if b.command else ():
        text = f"Say whether the fallen of {names.faction(rival)} may return to their Capitol"
        yield Debt("answer", text, faction=rival)
    for offer in b.pact_offers if b.command and b.talks_are_open else ():
        if offer.to == b.seat.faction and not (offer.declined or offer.barred):
            yield Debt("pact", f"Answer the offer of a pact from {names.faction(offer.by)}")
    for pact in b.pacts if b.command and b.talks_are_open else ():
        if pact.ending and b.seat.faction not in (*pact.ending, *pact.breaking) and not pact.lapses:
            yield Debt("pact", f"{names.faction(pact.ending[0])} ask to end your pact as friends")


def _few(armies: Sequence[str], names: Names) -> str:
    return listed([names.army(army) for army in armies], MOST_NAMED)
