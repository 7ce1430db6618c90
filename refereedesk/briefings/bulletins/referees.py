"""What the referees' own channel is told: no more than a desk that has not looked (V4)."""

from collections.abc import Iterator

from campaigns.journal.entries import JournalEntry
from campaigns.journal.topics import Topic
from campaigns.rules.events import Kind
from campaigns.rules.words import counted, listed
from campaigns.state.turn import Wait
from refereedesk.briefings import desk_people, open_reports, veiled_desk
from refereedesk.briefings.bulletins.parts import Bulletin, Strong, item, line
from refereedesk.briefings.sources import Sources

WAITS_FOR: dict[Wait | None, str] = {
    "cards": "the orders that a referee types in",
    "dice": "real dice",
    "returns": "a player’s answer",
    "review": "a referee’s review",
    "results": "a result to be settled",
    "fault": "a referee to try again, since an error stopped it from being published",
}


def for_referees(sources: Sources, entry: JournalEntry, topic: Topic) -> Iterator[Bulletin]:
    if topic == "call":
        yield from _call(sources, entry)
    elif topic in ("dispute", "request"):
        yield from _dispute(sources, entry)
    elif topic in ("turn", "reminder"):
        yield from _silent(sources)
    elif topic in ("wait", "results_awaited") and (
        why := WAITS_FOR.get(sources.state.turn.waiting)
    ):
        said = line(Strong("The bell has rung."), f" Turn {entry.turn} waits for {why}.")
        yield Bulletin("bell_waits", entry.turn, [said])


def _call(sources: Sources, entry: JournalEntry) -> Iterator[Bulletin]:
    state, (called, *told) = sources.state, entry.lines
    for seat in (each for each in state.seats.values() if each.label() == called.seat):
        name, title = state.person(seat).name, seat.title(sources.names)
        who = f"{name} ({title})" if name else title
        message = (line(f"“{note.text}”") for note in told)
        yield Bulletin(
            "judge_called", entry.turn, [line(Strong(f"{who} calls a judge.")), *message]
        )


def _dispute(sources: Sources, entry: JournalEntry) -> Iterator[Bulletin]:
    """A report that clashes with another is one too."""
    state = sources.state
    for event in (note.event for note in entry.lines if note.event):
        if event.kind is Kind.OPEN_REPORT_DISPUTED:
            said = line(Strong("A result is disputed."), f" {sources.names.tell(event).text}")
            yield Bulletin("dispute", entry.turn, [said])
    armies = (army for note in entry.lines if note.event for army in note.event.armies)
    battle = state.war.battle_of(next(armies, ""))
    if battle and any(each.disputed for each in open_reports.shown(state, state.war, battle)):
        between = listed([sources.names.army(army) for army in battle.armies])
        said = line(Strong("A result is disputed."), f" It is in the battle of {between}.")
        yield Bulletin("dispute", entry.turn, [said])


def _silent(sources: Sources) -> Iterator[Bulletin]:
    state = sources.state
    roster = (veiled_desk if state.hides_from_referees else desk_people).roster(sources)
    silent = [
        item(f"{row.name or row.title}, for {counted(row.silent_turns, 'turn')}")
        for row in roster.seats
        if row.missed
    ]
    if silent and state.phase == "open":
        heading = line(Strong("Silent, with something to do:"))
        yield Bulletin("silent_players", state.turn.number, [heading, *silent])
