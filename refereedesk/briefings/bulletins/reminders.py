"""Who has something to do: before the bell, and when another player asks it of them."""

from collections.abc import Callable, Iterator

from campaigns.clock.advance_returns import IN_ADVANCE
from campaigns.journal.entries import JournalEntry
from campaigns.rules.war import Battle
from campaigns.rules.words import listed
from campaigns.state.people import Seat
from refereedesk.briefings import open_reports
from refereedesk.briefings.bulletins import battles
from refereedesk.briefings.bulletins.parts import Bulletin, Line, Piece, Strong, item, joined, line
from refereedesk.briefings.bulletins.reader import Reader
from refereedesk.briefings.debts import REPORTS, Debt, debts
from refereedesk.briefings.game_times import planned_game
from refereedesk.briefings.orders import in_play
from refereedesk.briefings.players import player as briefing_of


def reminder(reader: Reader) -> Iterator[Bulletin]:
    """None is sent if nobody owes anything, unless that is itself a secret."""
    state, bell = reader.state, reader.state.clock.deadline
    owed = list(_of_the_team(reader) if reader.faction else _of_anyone(reader))
    if (owed or reader.in_neither_room) and bell and state.phase == "open":
        heading = line(Strong("A reminder."), f" Turn {state.turn.number} ends on ", bell, ".")
        yield Bulletin("reminder", state.turn.number, [heading, *owed])


def request(reader: Reader, entry: JournalEntry) -> Iterator[Bulletin]:
    """For the other side, when a player has reported a result or proposed a time."""
    yield from _of_an_open_game(reader, entry)
    armies = (army for note in entry.lines for army in (note.event or note).armies)
    battle = reader.state.war.battle_of(next(armies, ""))
    if battle and reader.faction and not reader.options.two_rooms:
        asked = "time" if entry.lines[0].at else "report"
        lines = _debts(reader, lambda debt: (debt.battle, debt.kind) == (battle.id, asked))
        if told := [line(*each.pieces) for each in lines]:
            yield Bulletin("request", entry.turn, [*told, _what_was_said(reader, entry, battle)])
        planned = planned_game(reader.state, battle) if asked == "time" else None
        if planned and planned.agreed and any(map(reader.owns, battle.armies)):
            who = listed([reader.names.army(army) for army in battle.armies])
            yield Bulletin("request", entry.turn, [line(f"{who} will play on ", planned.at, ".")])


def _of_an_open_game(reader: Reader, entry: JournalEntry) -> Iterator[Bulletin]:
    said = entry.lines[0].event
    if said and reader.is_a_side_in(said) and not reader.options.two_rooms:
        for asked in _debts(reader, lambda debt: debt.kind == "open_report"):
            yield Bulletin(
                "request", entry.turn, [line(*asked.pieces), line(reader.names.tell(said).text)]
            )


def results_awaited(reader: Reader, entry: JournalEntry) -> Iterator[Bulletin]:
    """Only a team that has a report to answer is told which."""
    said = line(Strong("The last bell has rung."), " The war ends once a result is settled.")
    told = reader.faction and not reader.options.two_rooms
    owed = _debts(reader, lambda debt: debt.kind in REPORTS) if told else ()
    yield Bulletin("result_awaited", entry.turn, [said, *owed])


def _what_was_said(reader: Reader, entry: JournalEntry, battle: Battle) -> Line:
    note = entry.lines[0]
    if note.at and (planned := planned_game(reader.state, battle)):
        times = joined(([offer.at] for offer in planned.offers), " or ")
        return line("They propose ", *times, f". “{planned.note}”" if planned.note else ".")
    said = reader.names.story(note.event, entry.turn) if note.event else ""
    stands = open_reports.shown(reader.state, reader.state.war, battle)[-1].stands_at
    return (
        line(said, " Undisputed, it stands at any bell after ", stands, ".")
        if stands
        else line(said)
    )


def hand_over(reader: Reader, entry: JournalEntry) -> Iterator[Bulletin]:
    state, note = reader.state, entry.lines[0]
    seat = next(each for each in state.seats.values() if each.label() == note.seat)
    if seat.faction == reader.faction and note.at and (mate := reader.player(seat)):
        asked = f": you stand in for {reader.sources.name_of(seat)} until "
        yield Bulletin("request", entry.turn, [line(mate, asked, note.at, ".")])


def _of_the_team(reader: Reader) -> Iterator[Line]:
    yield from _debts(reader, lambda debt: True)
    if reader.options.two_rooms:
        yield from _unsettled(reader)


def _debts(reader: Reader, wanted: Callable[[Debt], bool]) -> Iterator[Line]:
    team = (seat for seat in reader.state.seats.values() if seat.faction == reader.faction)
    first: dict[int, Seat] = {}
    for seat in sorted(team, key=lambda each: each.role != "overlord"):
        first.setdefault(seat.person, seat)
    for seat in first.values():
        own = debts(briefing_of(reader.sources, seat), reader.names)
        texts = [debt.text for debt in own if wanted(debt) and _is_the_teams_to_know(reader, debt)]
        if texts and (player := reader.player(seat)):
            yield item(player, f": {'. '.join(texts)}.")


def _is_the_teams_to_know(reader: Reader, debt: Debt) -> bool:
    """A Messenger knows who has ordered, and no more. A garrison's table is its player's alone."""
    if reader.options.two_rooms:
        return debt.kind == "orders"
    return debt.battle in (None, *(table.battle for table in battles.own_tables(reader)))


def _of_anyone(reader: Reader) -> Iterator[Line]:
    if not reader.in_neither_room and (silent := list(_without_any_order(reader))):
        yield line("No orders yet from:")
        yield from silent
    yield from _unsettled(reader)


def _without_any_order(reader: Reader) -> Iterator[Line]:
    """Which armies have one is not told, since that could show a battle or a retreat."""
    state, playing = reader.state, in_play(reader.state)
    for faction in state.factions:
        armies = [army for army in playing if state.armies[army].faction == faction]
        given = (each for army in armies for each in state.turn.hand_ins.get(army, ()))
        if faction in state.turn.ready or any(each.id != IN_ADVANCE for each in given):
            continue
        if players := dict.fromkeys(
            filter(None, (reader.player(state.orderer(a)) for a in armies))
        ):
            who: list[Piece] = joined(([player] for player in players), ", ")
            yield item(f"{reader.names.faction(faction)} (", *who, ")")


def _unsettled(reader: Reader) -> Iterator[Line]:
    if tables := battles.own_tables(reader):
        yield line("Results still to be reported, or confirmed:")
        yield from (battles.pairing(reader, table) for table in tables)
