"""F7: a sheet may call the roles what its event calls them."""

from dataclasses import replace

from campaigns.rules.vocabulary import Words
from campaigns.rules.words import folded
from refereedesk.rosters import columns
from refereedesk.rosters.sheet import Row, Sheet

_ROLES = ("Overlord", "Messenger", "Warlord", "Warlords", "Overlord and Messenger")


def in_the_rulebooks(sheet: Sheet, words: Words) -> Sheet:
    """A word that is also a heading for names, such as Player, is left as it is."""
    usual = {
        folded(own): role
        for role in _ROLES
        if (own := words.reword(role)) != role and "name" not in columns.headed(Row(0, [own]))
    }

    def translated(row: Row) -> Row:
        return Row(row.number, [usual.get(folded(cell), cell) for cell in row.cells])

    return replace(sheet, rows=map(translated, sheet.rows)) if usual else sheet
