"""Each pick of a draft, and whose is next."""

from collections.abc import Iterator

from campaigns.journal.entries import JournalEntry
from campaigns.journal.wording import worded
from refereedesk.briefings.bulletins.parts import Bulletin, Player, line
from refereedesk.briefings.bulletins.reader import Reader
from refereedesk.briefings.draft import draft_board


def draft(reader: Reader, entry: JournalEntry) -> Iterator[Bulletin]:
    """A faction's channel is not told, since nobody is in a team yet."""
    if reader.faction:
        return
    lines = [line(worded(entry.lines[0], entry, reader.names, str).text)]
    if board := draft_board(reader.sources):
        captain = reader.state.people[board.picking.captain.person]
        who = Player(captain.name, captain.discord_id)
        lines.append(line(who, f": pick for {board.picking.name} by ", board.until, "."))
    elif entry.lines[1:]:
        lines.append(line("The draft is over, and each player’s page is now their seat."))
    yield Bulletin("draft", entry.turn, lines)
