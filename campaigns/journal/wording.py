"""The journal's notes as sentences. Changing one rewords every campaign's journal."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC

from campaigns.formats import EVERY_OPTION
from campaigns.journal.entries import JournalEntry, Note, NoteKind, Scope
from campaigns.rules.declarations import said
from campaigns.rules.narration import Line, Names
from campaigns.rules.vocabulary import Words
from campaigns.rules.words import duration, listed


@dataclass(frozen=True)
class Sentence:
    text: str
    ruling: str = ""
    scope: Scope = "lasting"


SENTENCES: dict[NoteKind, Sentence] = {
    NoteKind.STARTED: Sentence(
        "The armies are revealed, and turn 1 begins.", "S1", scope="turn_end"
    ),
    NoteKind.PAUSED: Sentence("The clock is paused."),
    NoteKind.PAUSED_AND_HIDDEN: Sentence("The clock is paused, and the map is hidden."),
    NoteKind.RESUMED: Sentence("The clock runs again."),
    NoteKind.EXTENDED: Sentence("{number} seconds are added to turn {turn}.", scope="in_turn"),
    NoteKind.SHORTENED: Sentence("{number} seconds are taken from turn {turn}.", scope="in_turn"),
    NoteKind.CLOCK_SET: Sentence(
        "The clock of turn {turn} is set to {number} seconds.", scope="in_turn"
    ),
    NoteKind.OUTAGE: Sentence("The server was away, so the clock is paused where it stood."),
    NoteKind.POSTPONED: Sentence(
        "The server was away as time ran out, so turn {turn} has until {at}.", scope="in_turn"
    ),
    NoteKind.CLOCK_STEPPED: Sentence(
        "The server's clock jumped by {number:+} seconds. The turn keeps the time that it had left."
    ),
    NoteKind.RUNG_BY_HAND: Sentence("A referee rings the bell.", scope="turn_end"),
    NoteKind.BELL: Sentence("The bell ends turn {turn}.", scope="turn_end"),
    NoteKind.DEADLINE_SET: Sentence("The bell of turn {turn} is moved to {at}.", scope="in_turn"),
    NoteKind.READY: Sentence("{faction} are ready.", "F8", scope="turn_end"),
    NoteKind.NOT_READY: Sentence("{faction} are not ready after all.", "F8", scope="turn_end"),
    NoteKind.ALL_READY: Sentence("It rang early: every faction was ready.", "F8", scope="turn_end"),
    NoteKind.REMINDED: Sentence("The channels are told who still owes something."),
    NoteKind.ORDERED: Sentence("{army}, by {choice}: {order}.", "O3"),
    NoteKind.ORDERED_TOO_LATE: Sentence("{army}, by phone, too late: {order}.", "O4"),
    NoteKind.CARD_SPOILED: Sentence("{army}, by card: {choice}.", "O4"),
    NoteKind.ORDER_REMOVED: Sentence(
        "A referee takes out an order for {army} that came by {choice}.", "O3"
    ),
    NoteKind.HELD: Sentence("Turn {turn} will be held for cards.", scope="turn_end"),
    NoteKind.NOT_HELD: Sentence("Turn {turn} will not be held for cards.", scope="turn_end"),
    NoteKind.CARDS_IN: Sentence("All cards are in.", scope="turn_end"),
    NoteKind.ROLLED: Sentence("{army} rolled {rolls}.", "M2"),
    NoteKind.RETURN_ALLOWED: Sentence("{seat} allows the Return of {army}.", "R3"),
    NoteKind.RETURN_REFUSED: Sentence("{seat} refuses the Return of {army}.", "R3"),
    NoteKind.RETURN_UNANSWERED: Sentence("No answer from {faction}, so {army} may return.", "R4"),
    NoteKind.STANCE: Sentence("{seat}, on Returns of {faction}: {choice}.", "R4"),
    NoteKind.APPROVED: Sentence("A referee asks for the turn to be published.", scope="turn_end"),
    NoteKind.PUBLISHED: Sentence("Turn {turn} is published.", scope="turn_end"),
    NoteKind.RESULTS_AWAITED: Sentence("The last turn waits for a result.", "D8", scope="turn_end"),
    NoteKind.BELL_WAITS: Sentence("The referees are told that the turn waits.", scope="turn_end"),
    NoteKind.SCORE_CHOSEN: Sentence("Of the two scores, this one is chosen: {text}.", "D9"),
    NoteKind.FAULT: Sentence(
        "An error stopped the turn from being published. Nothing has changed.", scope="turn_end"
    ),
    NoteKind.RELEASED: Sentence("The results are released.", scope="turn_end"),
    NoteKind.REASON: Sentence("Reason: {text}", scope="change"),
    NoteKind.UNDONE: Sentence("Entry {number} is undone:"),
    NoteKind.REWOUND: Sentence("The war is rewound to turn {turn}. Reason: {text}"),
    NoteKind.REOPENED: Sentence("The last turn is worked out again, with one more entry."),
    NoteKind.NOT_ENTERED_AGAIN: Sentence("Entry {number} no longer applies, and stays on offer."),
    NoteKind.OFFER_DROPPED: Sentence("Entry {number} will not be entered again."),
    NoteKind.UNSTARTED: Sentence("The war goes back to placing armies. Reason: {text}"),
    NoteKind.RESTORED: Sentence("The campaign is restored from a backup of {at}."),
    NoteKind.STANDBY_FOLLOWS: Sentence("A standby at {text} keeps a copy."),
    NoteKind.STANDBY_FORGOTTEN: Sentence("The war is played here, with no standby."),
    NoteKind.STOOD_DOWN: Sentence("The standby at {text} takes over."),
    NoteKind.CONFIGURED: Sentence("Settings: {settings}."),
    NoteKind.ANNOUNCED: Sentence("Announcement ({choice}): {text}"),
    NoteKind.ANNOUNCEMENT_ENDED: Sentence("Announcement ({choice}): taken down"),
    NoteKind.JUDGE_CALLED: Sentence("{seat} calls a judge."),
    NoteKind.JUDGE_TOLD: Sentence("Their message: {text}"),
    NoteKind.JUDGE_ANSWERED: Sentence("{seat} no longer needs a judge."),
    NoteKind.LOOKED: Sentence("{seat} looks at everything.", "V4"),
    NoteKind.LOOK_ENDED: Sentence("{seat} stops looking.", "V4"),
    NoteKind.PLAYS_AS: Sentence("{seat} also plays, as {other_seat}.", "V4"),
    NoteKind.DEPLOYED: Sentence("{seat} places {number} of {total} armies.", "S1"),
    NoteKind.NAMED: Sentence("Players' names are saved."),
    NoteKind.PLAYS: Sentence("{seat} is played by {choice}."),
    NoteKind.ALL_PLAY: Sentence("Everyone plays by {choice}."),
    NoteKind.IS_LATE: Sentence("{seat} is late."),
    NoteKind.HAS_ARRIVED: Sentence("{seat} has arrived."),
    NoteKind.REISSUED: Sentence("{seat} has a new badge."),
    NoteKind.SUBSTITUTED: Sentence("{text} takes over as {seat}."),
    NoteKind.SWAPPED: Sentence("{seat} and {other_seat} swap seats."),
    NoteKind.SHARED: Sentence("{seat} is also the Messenger."),
    NoteKind.UNSHARED: Sentence("{seat} is no longer the Messenger."),
    NoteKind.COUP_BACKED: Sentence("{army} backs {other_army} in a coup.", "P1"),
    NoteKind.COUP: Sentence("A coup: the Warlord of {army} and the Overlord swap seats.", "P1"),
    NoteKind.ROSTER_IMPORTED: Sentence("A roster is imported."),
    NoteKind.SEATED: Sentence("{text} is {seat}."),
    NoteKind.SEAT_ADDED: Sentence("A seat is added for {seat}."),
    NoteKind.SEAT_REMOVED: Sentence("The seat of {seat} is removed."),
    NoteKind.FACTION_ADDED: Sentence("{faction} will play."),
    NoteKind.FACTION_DROPPED: Sentence("{faction} will not play.", "S2"),
    NoteKind.SEATS_JOINED: Sentence("{other_seat} also holds the seat of {seat}.", "F2"),
    NoteKind.MERGED: Sentence("Two records are made one, for {text}."),
    NoteKind.MERGE_UNDONE: Sentence("The last merge of two records is undone."),
    NoteKind.LEFT_TO_A_MATE: Sentence("{other_seat} stands in for {seat} until {at}."),
    NoteKind.LEFT_TO_A_BOT: Sentence("A bot stands in for {seat} until {at}."),
    NoteKind.BACK: Sentence("{seat} is back."),
    NoteKind.DISCORD_ID_SET: Sentence("The Discord id of {seat} is saved."),
    NoteKind.ZONE_SET: Sentence("The time zone of {seat} is saved."),
    NoteKind.GAME_TIME_OFFERED: Sentence("{army} offers to play at {at}.", scope="in_turn"),
    NoteKind.GAME_TIME_SET: Sentence("{army} will play at {at}.", scope="in_turn"),
    NoteKind.GAME_TIME_TAKEN_BACK: Sentence("{army} cannot play at {at}.", scope="in_turn"),
    NoteKind.GAME_TIME_CLEARED: Sentence("{army} calls off its game’s time.", scope="in_turn"),
    NoteKind.CHANNEL_ADDED: Sentence("Channel {number} is added."),
    NoteKind.CHANNEL_REMOVED: Sentence("Channel {number} is removed."),
    NoteKind.CHANNEL_ON: Sentence("Channel {number} is switched on."),
    NoteKind.CHANNEL_OFF: Sentence("Channel {number} is switched off."),
    NoteKind.CHANNEL_GONE: Sentence("Channel {number} is switched off: its address is gone."),
    NoteKind.CHANNEL_SKIPPED: Sentence("Channel {number} refuses a message, which is skipped."),
    NoteKind.CHANNEL_TESTED: Sentence("A test is sent to channel {number}."),
    NoteKind.SPECTATORS_LET_IN: Sentence("Spectators have a new link."),
    NoteKind.SPECTATORS_SHUT_OUT: Sentence("The spectators’ link is taken away."),
    NoteKind.GARRISON_SET: Sentence("The garrison {text} is set, and is worth {number}.", "G1"),
    NoteKind.GARRISON_REMOVED: Sentence("The garrison {text} is removed."),
    NoteKind.GARRISONS_PLACED: Sentence("Garrisons placed by the desk: {number}.", "G1"),
    NoteKind.GARRISON_PLAYED_BY: Sentence("{seat} plays {text}.", "G1"),
    NoteKind.GARRISON_PLAYED_BY_REFEREES: Sentence("A referee plays {text}.", "G1"),
    NoteKind.SLIDE: Sentence("Slide {number} is on the walls."),
    NoteKind.SLIDES_ENDED: Sentence("The slides are taken down."),
    NoteKind.PRACTICE_BEGUN: Sentence("A practice turn begins."),
    NoteKind.PRACTICE_ENDED: Sentence("The practice is over, and nothing of it counts."),
    NoteKind.FINISH_SET: Sentence("A time to finish by is set."),
    NoteKind.FINISH_CLEARED: Sentence("There is no longer a time to finish by."),
    NoteKind.AWARDED: Sentence("{seat} is to have the award “{text}”."),
    NoteKind.AWARD_TAKEN_FROM: Sentence("{choice} no longer has the award “{text}”."),
    NoteKind.AWARD_TAKEN_BACK: Sentence("The award “{text}” is taken back."),
    NoteKind.CEREMONY_STEPPED: Sentence("The ceremony, by hand: {choice}."),
    NoteKind.REVEALED: Sentence("The ceremony has revealed the result."),
    NoteKind.LOBBY_OPENED: Sentence("The lobby is open."),
    NoteKind.LOBBY_CLOSED: Sentence("The lobby is closed."),
    NoteKind.LOBBY_RECODED: Sentence("The lobby has a new code."),
    NoteKind.JOINED: Sentence("{text} joins the lobby."),
    NoteKind.CAME_BACK: Sentence("Someone on a new phone says that they are {text}."),
    NoteKind.DETAILS_SET: Sentence("The details of {text} are corrected."),
    NoteKind.GUESTS_ADDED: Sentence("Guests added to the lobby: {number}."),
    NoteKind.PRESENT: Sentence("{text} is here."),
    NoteKind.AWAY: Sentence("{text} is not here."),
    NoteKind.DRAFT_BEGUN: Sentence("A draft begins, with {number} captains."),
    NoteKind.PICKED: Sentence("{text} is picked for {choice}."),
    NoteKind.PICKED_BY_THE_DESK: Sentence("The desk picks {text} for {choice}."),
    NoteKind.PICK_TAKEN_BACK: Sentence("The pick of {text} is taken back."),
    NoteKind.DRAFT_CANCELLED: Sentence("The draft is cancelled."),
    NoteKind.TEAMS_MADE: Sentence("{number} teams are made, to play on {text}."),
    NoteKind.PROVINCE_SET: Sentence("{text} has its note set, and a bonus of {number}."),
    NoteKind.HOUSE_RULES_SET: Sentence("The house rules are changed."),
    NoteKind.HERALDRY_SET: Sentence("The factions’ names, colours and emblems are set."),
    NoteKind.MAP_CHANGED: Sentence("The map is now {text}."),
    NoteKind.PLANNED: Sentence("{seat} changes their plan."),
    NoteKind.DISPATCH_WRITTEN: Sentence("{seat} writes a dispatch."),
    NoteKind.DISPATCH_TAKEN: Sentence("{seat} takes a dispatch."),
    NoteKind.RETURN_LEFT: Sentence("{army} leaves its Return in advance."),
    NoteKind.RETURN_NOT_LEFT: Sentence("{army} takes back the Return that it left in advance."),
    NoteKind.RETURN_HANDED_IN: Sentence("{army}, in advance: Return."),
    NoteKind.GAME_CHOSEN: Sentence("Fights are settled with {game}."),
    NoteKind.TABLE_GAME_CHOSEN: Sentence("Table {number} plays {game}.", scope="in_turn"),
    NoteKind.STAKE_BONUS_ON: Sentence("Stakes give a bonus in table games."),
    NoteKind.STAKE_BONUS_OFF: Sentence("Stakes give no bonus in table games."),
    NoteKind.DUEL_BEGUN: Sentence(
        "Table {number}: {army} and {other_army} duel at {game}.", scope="in_turn"
    ),
    NoteKind.DUEL_SHARED: Sentence("The duel is played on {other_army}’s device.", scope="in_turn"),
    NoteKind.DUEL_UNSHARED: Sentence("The duel is played on two devices.", scope="in_turn"),
    NoteKind.DUEL_LINE: Sentence("{text}", scope="change"),
    NoteKind.DUEL_DRAWN: Sentence("Table {number}: the duel is drawn.", scope="in_turn"),
    NoteKind.DUEL_REOPENED: Sentence(
        "The duel between {army} and {other_army} is reopened.", scope="in_turn"
    ),
    NoteKind.DUEL_GOES_ON: Sentence("The duel between {army} and {other_army} goes on."),
}
WITHOUT_TABLES: dict[NoteKind, str] = {
    NoteKind.TABLE_GAME_CHOSEN: "The battle of {armies} is played with {game}.",
    NoteKind.DUEL_BEGUN: "{army} and {other_army} duel at {game}.",
    NoteKind.DUEL_DRAWN: "The duel between {army} and {other_army} is drawn.",
}
WITHOUT_CARDS: dict[NoteKind, str] = {
    NoteKind.CARD_SPOILED: "{army}, on paper: {choice}.",
    NoteKind.HELD: "Turn {turn} will be held for orders on paper.",
    NoteKind.NOT_HELD: "Turn {turn} will not be held for orders on paper.",
    NoteKind.CARDS_IN: "All orders are in.",
}
WITHOUT_TEAMS: dict[NoteKind, str] = {
    NoteKind.TEAMS_MADE: "{number} factions are given out, to play on {text}.",
}
BY_A_SOURCE = (NoteKind.ORDERED, NoteKind.ORDER_REMOVED)


def worded(note: Note, entry: JournalEntry, names: Names, game_title: Callable[[str], str]) -> Line:
    if note.event:
        return names.tell(note.event)
    if note.kind is NoteKind.OLD_TEXT:
        return Line(note.text or "", note.ruling or "", note.armies)
    settings = (_setting(name, new, names) for name, new in (note.settings or {}).items())
    first, second, *_ = *note.armies, None, None
    text = names.words.template(_sentence(note.kind, names.words)).format(
        turn=entry.turn,
        armies=listed([names.army(army) for army in note.armies]),
        army=names.army(first),
        other_army=names.army(note.other_army or second),
        seat=note.seat and note.seat.title(names),
        other_seat=note.other_seat and note.other_seat.title(names),
        faction=names.faction(note.faction),
        number=note.number,
        total=note.total,
        choice=names.source(note.choice or "") if note.kind in BY_A_SOURCE else note.choice,
        text=note.text,
        order=note.order and names.order(note.order),
        rolls=", then ".join(map(str, note.rolls)) or "nothing yet",
        settings=note.text or "; ".join(settings) or "saved",
        at=note.at and f"{note.at.astimezone(UTC):%Y-%m-%d %H:%M} UTC",
        game=game_title(note.game) if note.game else names.words.game or "the card game",
    )
    return Line(text, SENTENCES[note.kind].ruling, note.armies)


def _sentence(kind: NoteKind, words: Words) -> str:
    lacking = (
        (WITHOUT_TABLES, not words.table_numbers),
        (WITHOUT_CARDS, not words.order_cards),
        (WITHOUT_TEAMS, words.one_role),
    )
    own = (instead[kind] for instead, lacks in lacking if lacks and kind in instead)
    return next(own, SENTENCES[kind].text)


def _setting(name: str, new: object, names: Names) -> str:
    if option := EVERY_OPTION.get(name):
        return names.words.reword(f"{option.label} = {said(new, option.choices)}")
    if name == "turn_seconds" and isinstance(new, int):
        return f"A turn lasts {duration(new)}"
    return f"{name.replace('_', ' ').capitalize()} = {said(new, {})}"


def scope_of(note: Note, entry: JournalEntry) -> Scope:
    if note.event:
        return "turn_end" if entry.kind in ("start", "published", "release") else "outcome"
    return note.scope or SENTENCES[note.kind].scope
