"""The way in to a practice table: lock, check, apply and save, as a campaign's gate does."""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any, Literal

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from battles.actions.playing import AtTheGame, Concede, MakeMove, Sender, ShowSide, TakeBack
from battles.games.catalogue import game_named
from battles.games.match import Match
from battles.models import PracticeTable
from battles.practice.table import PRACTICE, Leave, Place, PlayAgain, Practice, Rename, Sit
from campaigns.documents import Unreadable
from campaigns.limits import Id, Input, Number, OptionalName
from campaigns.parsing import OneOf
from campaigns.rules.errors import BadInput, Refusal, TooMany
from campaigns.storage import news, store

MOST_TABLES = 100
MOST_FROM_A_DEVICE = 5
MOST_FROM_AN_ADDRESS = 50
"""A whole room may share one."""
IDLE = timedelta(hours=1)
"""When there are too many, the table that has stood longest makes way if it has stood this long."""
ACTIONS_REMEMBERED = 100

PracticeAction = AtTheGame | Sit | Rename | Leave | PlayAgain


def _unknown_action(name: str | None) -> BadInput:
    known = ", ".join(ANY_ACTION.models)
    return BadInput("unknown_action_type", f"type: a practice table takes {known}.")


ANY_ACTION: OneOf[PracticeAction] = OneOf(
    (MakeMove, Concede, TakeBack, ShowSide, Sit, Rename, Leave, PlayAgain), _unknown_action
)


class NoSuchTable(Refusal):
    status = 404

    def __init__(self) -> None:
        super().__init__("unknown_table", "That practice table has been cleared away.")


class NewTable(Input):
    game: Id
    players: Number = 2
    name: OptionalName = ""
    rivals: Literal["phones", "tablet", "bots"] = "phones"


@dataclass(frozen=True)
class Loaded:
    table: Practice
    version: int


def create(new: NewTable, device: str, address: str = "") -> Practice:
    game, now = game_named(new.game), timezone.now()
    if new.players not in game.player_counts:
        counts = " or ".join(map(str, game.player_counts))
        raise BadInput("bad_player_count", f"players: {game.title} is for {counts} players.")
    table = Practice(id=secrets.token_hex(6), game=game.name, places=[Place()] * new.players)
    table.seat(0, device, new.name)
    if new.rivals != "phones":
        for number in range(1, new.players):
            table.seat(number, device, bot=new.rivals == "bots")
    table.begin_if_full(now)
    with store.writing():
        opener = {"opened_by": _digest(device), "opened_from": _digest(address)}
        _make_room(now, **opener)
        PracticeTable.objects.create(id=table.id, **opener, **_columns(table, now))
    return table


def load(table: str, lock: bool = False) -> Loaded:
    rows = PracticeTable.objects.select_for_update() if lock else PracticeTable.objects.all()
    for document, version in rows.filter(pk=table).values_list("document", "version"):
        return Loaded(PRACTICE.from_json(document), version)
    raise NoSuchTable


def recent(device: str) -> Iterator[Practice]:
    """Those in use, and the device's own however idle: the latest first, if they can be read."""
    in_use = Q(touched_at__gt=timezone.now() - IDLE)
    rows = PracticeTable.objects.filter(in_use | Q(document__contains=device))
    documents = rows.order_by("-touched_at").values_list("document", flat=True)
    for document in documents:
        with suppress(Unreadable):
            yield PRACTICE.from_json(document)


def submit(table_id: str, action: PracticeAction, device: str) -> None:
    now = timezone.now()
    key, body = _digest(f"{device} {action.id}"), _digest(action.model_dump_json())
    with store.writing():
        loaded = load(table_id, lock=True)
        table = loaded.table
        if table.answered.get(key, body) != body:
            raise Refusal("id_reused", f"The id '{action.id}' was used for a different action.")
        if key in table.answered:
            return
        if isinstance(action, AtTheGame):
            _play(table, action, device, now)
        else:
            action.at(table, device, now)
        table.answered = dict([*table.answered.items(), (key, body)][-ACTIONS_REMEMBERED:])
        rows = PracticeTable.objects.filter(pk=table_id)
        rows.update(version=loaded.version + 1, **_columns(table, now))
        transaction.on_commit(partial(news.tell, table_id))


def _play(table: Practice, action: AtTheGame, device: str, now: datetime) -> None:
    if table.match is None or action.duel not in (None, table.games_begun):
        raise Refusal("no_duel", "That game is not being played now.")
    match, holder = Match.read(table.match), table.device(device)
    holder.side(action.player)
    action.perform(match, Sender(holder, action.player, now, table.bots()))
    table.match = match.stored()
    table.put_last_match_away(device)


def _make_room(now: datetime, opened_by: str, opened_from: str) -> None:
    """A device's own oldest makes way. At one address, so does a table that was never used."""
    tables, idle = PracticeTable.objects.order_by("touched_at"), Q(touched_at__lte=now - IDLE)
    for among, most, may_go in (
        (tables.filter(opened_by=opened_by), MOST_FROM_A_DEVICE, Q()),
        (tables.filter(opened_from=opened_from), MOST_FROM_AN_ADDRESS, idle | Q(version=1)),
        (tables, MOST_TABLES, idle),
    ):
        if among.count() >= most:
            if (oldest := among.filter(may_go).first()) is None:
                raise TooMany("too_many_tables", f"All {most} practice tables are in use.")
            oldest.delete()


def _columns(table: Practice, now: datetime) -> dict[str, Any]:
    waiting = Match.read(table.match).waiting() if table.match and table.bots() else []
    return {
        "document": table.model_dump_json(),
        "touched_at": now,
        "bot_to_move": bool(set(waiting) & set(table.bots())),
    }


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
