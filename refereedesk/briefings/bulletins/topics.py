"""The bulletins about one journal entry, from the campaign as that entry left it."""

from collections.abc import Callable, Iterator

from campaigns.journal.entries import JournalEntry, NoteKind
from campaigns.journal.topics import Topic, topic_of
from campaigns.rules.events import Event, Kind
from campaigns.rules.words import listed
from refereedesk.briefings import faction_news
from refereedesk.briefings.bulletins import battles, pacts
from refereedesk.briefings.bulletins.draft import draft
from refereedesk.briefings.bulletins.parts import (
    Bulletin,
    Line,
    Piece,
    Strong,
    item,
    line,
    with_links,
)
from refereedesk.briefings.bulletins.reader import Reader
from refereedesk.briefings.bulletins.referees import for_referees
from refereedesk.briefings.bulletins.reminders import hand_over, reminder, request, results_awaited
from refereedesk.briefings.sources import Sources

ON_THE_MAP = (
    Kind.SET_POSITION,
    Kind.SET_DESTROYED,
    Kind.SET_CONTROL,
    Kind.SET_GARRISON_GONE,
    Kind.SET_FORT,
    Kind.SET_NO_FORT,
)
SETTLED_BY_THE_BELL = (Kind.REPORT_STANDS, Kind.UNPLAYED, Kind.OPEN_REPORT_STANDS)
WHY_THE_BELL_MOVED = {
    NoteKind.RESUMED: "The clock runs again.",
    NoteKind.POSTPONED: "The server was away close to the bell, so there is more time.",
}


def about(sources: Sources, entry: JournalEntry, channel: int) -> list[Bulletin]:
    """Nothing of the practice is told, but that a referee has looked."""
    topic, state = topic_of(entry), sources.state
    if topic is None or channel not in state.channels:
        return []
    to = state.channels[channel]
    reader, referees = Reader(sources, to.faction, for_people=to.kind != "json"), to.referees
    if topic == "test":
        return [_test(reader, referees)] * (entry.lines[0].number == channel)
    if state.practice and topic != "look":
        return []
    if referees:
        return list(for_referees(sources, entry, topic))
    return list(_TELLERS[topic](reader, entry)) if topic in _TELLERS else []


def about_the_last_turn(sources: Sources, faction: str | None) -> list[Bulletin]:
    """For posting by hand. Before the first bell they are about the start."""
    reader, state = Reader(sources, faction), sources.state
    if state.phase == "deploying" or state.practice:
        return []
    turn = state.last_published()
    reader.look_back_to(turn)
    return list(_published(reader, turn, state.last_events) if turn else _start(reader))


def _events(entry: JournalEntry) -> list[Event]:
    return [note.event for note in entry.lines if note.event]


def _start(reader: Reader, entry: JournalEntry | None = None) -> Iterator[Bulletin]:
    heading = line(Strong(f"{reader.state.name} has begun."))
    yield Bulletin("war_started", 1, [heading, _next_bell(reader)], reader.marks)


def _turn(reader: Reader, entry: JournalEntry) -> Iterator[Bulletin]:
    return _published(reader, entry.turn, _events(entry))


def _published(reader: Reader, turn: int, events: list[Event]) -> Iterator[Bulletin]:
    state = reader.state
    if any(event.kind in SETTLED_BY_THE_BELL for event in events):
        yield from _results(reader, turn, events)
    lines = [line(Strong(f"{state.name}: turn {turn} of {state.settings.turns} is over."))]
    if teller := reader.last_turn:
        games = faction_news.games(teller, events)
        for each in faction_news.lines(teller, games, state.holders()):
            lines.append(item(Strong(reader.names.faction(each.faction)), f" {each.text}"))
        lines += (item(f"{news.text}.") for news in teller.garrisons_beaten(but=games))
    lines += [] if reader.awaits_the_ceremony else _standings(reader)
    lines += (
        line(Strong(reader.names.tell(e).text)) for e in events if e.kind is Kind.SCORE_REACHED
    )
    if state.phase != "finished":
        lines.append(_next_bell(reader))
    yield Bulletin("turn_published", turn, lines, reader.marks)
    yield from battles.pairings(reader, events)
    if state.phase == "finished":
        confirmed = "" if state.released else " A referee has yet to confirm the result."
        ending = line(Strong("The war is over."), _victory(reader) + confirmed)
        yield Bulletin("war_ended", turn, [ending])


def _standings(reader: Reader) -> list[Line]:
    story, rows = reader.sight.story, []
    for row in reader.sight.standings:
        gain = story.gains.get(row.faction) if story else None
        lost = reader.options.capitol_to_win and not row.holds_capitol
        text = f"{reader.names.faction(row.faction)}: {reader.names.points(row.score)}"
        rows.append(item(text + (f" ({gain:+})" if gain else "") + ", Capitol lost" * lost))
    for faction, score in reader.sight.retired.items():
        rows.append(
            item(f"{reader.names.faction(faction)} left the war with {reader.names.points(score)}")
        )
    return [line(Strong("Standings")), *rows] if rows else []


def _next_bell(reader: Reader) -> Line:
    state = reader.state
    if state.clock.paused:
        return line(f"The clock is paused, and turn {state.turn.number} has no deadline for now.")
    if state.phase == "open" and state.clock.deadline:
        last = ", the last," if state.turn.number == state.settings.turns else ""
        return line(f"Turn {state.turn.number}{last} ends on ", state.clock.deadline, ".")
    return line(f"The bell of turn {state.turn.number} has rung.")


def _victory(reader: Reader) -> str:
    if (results := reader.results) is None:
        return ""
    winners = [reader.names.faction(each) for each in results.winners]
    if not winners:
        return " There is no winner: every Capitol has fallen."
    return f" {listed(winners)} {'share the victory' if winners[1:] else 'win'}."


def _release(reader: Reader, entry: JournalEntry) -> Iterator[Bulletin]:
    """With the whole map, for those who could not see it."""
    held_back = topic_of(entry) == "revealed"
    if reader.awaits_the_ceremony or (held_back and not reader.for_people):
        return
    lines = [line(Strong(f"{reader.state.name}: the result is final."), _victory(reader))]
    lines += _standings(reader) if held_back or reader.options.two_rooms else []
    if awards := reader.results.awards if reader.results else []:
        lines += [line(Strong("Awards")), *(item(f"{a.title}: {listed(a.names)}") for a in awards)]
    lines.append(line("Each player’s page now has the replay of the whole war."))
    has_the_map = reader.sees_all and not held_back
    yield Bulletin("results_released", entry.turn, lines, None if has_the_map else reader.marks)


def _clock(reader: Reader, entry: JournalEntry) -> Iterator[Bulletin]:
    """Time that is added to a paused clock is told when it runs again."""
    state, kind = reader.state, entry.lines[0].kind
    pausing = kind in (NoteKind.PAUSED, NoteKind.PAUSED_AND_HIDDEN, NoteKind.OUTAGE)
    if state.phase != "open" or state.turn.number != entry.turn or state.clock.paused != pausing:
        return
    moved = WHY_THE_BELL_MOVED.get(kind, "The bell has been moved.")
    lead: list[Piece] = [] if pausing else [Strong(moved), " "]
    yield Bulletin("deadline_moved", entry.turn, [line(*lead, *_next_bell(reader).pieces)])


def _early_bell(reader: Reader, entry: JournalEntry) -> Iterator[Bulletin]:
    said = line(f"Every faction is ready, so the bell of turn {entry.turn} rings now.")
    yield Bulletin("deadline_moved", entry.turn, [said])


def _announcement(reader: Reader, entry: JournalEntry) -> Iterator[Bulletin]:
    note = entry.lines[0]
    if note.text and note.choice in ("both", *reader.rooms):
        said = line(Strong("From the referee:"), " ", *with_links(note.text))
        yield Bulletin("announcement", entry.turn, [said])


def _result(reader: Reader, entry: JournalEntry) -> Iterator[Bulletin]:
    return _results(reader, entry.turn, _events(entry))


def _results(reader: Reader, turn: int, events: list[Event]) -> Iterator[Bulletin]:
    if told := battles.results(reader, events, turn):
        yield Bulletin("result", turn, [line(" ".join(told))])


def _correction(reader: Reader, entry: JournalEntry) -> Iterator[Bulletin]:
    """Its reason is for referees."""
    events, undone = _events(entry), entry.strikes and not _events(entry)
    lead = "A referee has taken back an entry." if undone else "A referee has made a correction."
    shown = [reader.names.tell(e).text for e in events if reader.sees_all and e.kind in ON_THE_MAP]
    shown += [reader.names.hint(e) for e in events if e.kind is Kind.FACTION_RETIRED]
    what = " ".join(shown) or "Earlier news may no longer hold, so look at your page."
    yield Bulletin("correction", entry.turn, [line(Strong(lead), f" {what}")])
    yield from battles.pairings(reader, events)


def _rewind(reader: Reader, entry: JournalEntry) -> Iterator[Bulletin]:
    back_to = f"turn {entry.turn}" if entry.turn else reader.names.words.reword("placing armies")
    lines = [line(Strong(f"A referee has rewound the war to {back_to}."))]
    if entry.turn:
        lines.append(
            line("Its orders are kept. The clock is paused until a referee starts it again.")
        )
    yield Bulletin("rewind", entry.turn, lines, reader.marks)


def _look(reader: Reader, entry: JournalEntry) -> Iterator[Bulletin]:
    when = f"in turn {entry.turn}" if entry.turn else "before the start"
    said = line(Strong(f"A referee has looked at everything {when}."))
    yield Bulletin("referee_looked", entry.turn, [said])


def _test(reader: Reader, referees: bool) -> Bulletin:
    whose = f"{reader.names.faction(reader.faction)} alone" if reader.faction else "everyone"
    whose = "the referees alone" if referees else whose
    text = f" News of {reader.state.name} will be posted here, for {whose} to read."
    return Bulletin("test", reader.state.turn.number, [line(Strong("This is a test."), text)])


_TELLERS: dict[Topic, Callable[[Reader, JournalEntry], Iterator[Bulletin]]] = {
    "draft": draft,
    "start": _start,
    "turn": _turn,
    "release": _release,
    "revealed": _release,
    "reminder": lambda reader, entry: reminder(reader),
    "clock": _clock,
    "announcement": _announcement,
    "rewind": _rewind,
    "look": _look,
    "pact": pacts.talks,
    "correction": _correction,
    "result": _result,
    "request": request,
    "hand_over": hand_over,
    "early_bell": _early_bell,
    "results_awaited": results_awaited,
}
