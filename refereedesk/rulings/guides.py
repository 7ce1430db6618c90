"""What each role must know, on one page."""

from dataclasses import dataclass

from campaigns.rules.options import Options
from refereedesk.rulings.book import Book, Ruling


@dataclass(frozen=True)
class Guide:
    role: str
    title: str
    calling: str
    duties: list[str]
    rulings: list[Ruling]


@dataclass(frozen=True)
class Step:
    title: str
    text: str


def by_hand(book: Book) -> list[Step]:
    """A bell in brief, for the state sheet. What an option can change is quoted from its ruling."""

    def quoted(ruling: str) -> str:
        return book.rulings[ruling].clauses[0].text

    steps = {
        "1. Void orders": "Engaged armies stand, as do those with no order. The destroyed (†) can"
        " only Return, from the bell that ends the turn shown.",
        "2. Captures": f"Only these change control. {quoted('C2')}",
        "3. Moves": "All at once, over one border. Where armies cross a border both ways, all roll"
        f" a d20, and only those going the highest roller’s way move. {quoted('M4')}",
        "4. Returns": f"{quoted('R1')} It appears in its own Capitol, unless whoever controls that"
        f" refuses. {quoted('R5')}",
        "5. Meetings": "Rivals in one province face off, or join the battle there. It is a fight"
        " unless all agree a truce, which lasts to the next bell. The victor takes played cards.",
        "After the last turn": "No meetings. A faction alone in a province takes it. Score 1 a"
        " province, but 3 for a rival’s Capitol. Only a holder of their own Capitol can win, and a"
        " tie goes to the most home provinces.",
    }
    return [Step(title, text) for title, text in steps.items()]


def guides(book: Book, options: Options) -> list[Guide]:
    return [
        _overlord(book),
        _warlord(book, options),
        _messenger(book, options),
        _referee(book),
    ]


def _chosen(book: Book, ids: str, optional: str = "") -> list[Ruling]:
    """An optional ruling is only worth its space if this event has changed it."""
    return [
        ruling
        for ruling in book.rulings.values()
        if ruling.id in ids.split() or (ruling.changed and ruling.id in optional.split())
    ]


def _overlord(book: Book) -> Guide:
    return Guide(
        "overlord",
        "Overlord",
        "You see the map and make the plan, but only your Warlords can order an army.",
        [
            "Stay in the War Room. Scan your badge, place your armies and deal your cards.",
            "Each turn, tell your Messenger what every army should do, and whom to fight.",
            "You alone talk with other factions, so bargain with their Overlords."
            " Nothing makes a promise binding.",
            "Guard your Capitol: you need it to win, and its holder can refuse your Returns.",
        ],
        _chosen(book, "S1 S3 S4 O1 O5 C1 C2 C4 M1 M2 M4 R1 R2 R3 R4 E1 E2 E3", "R5 P1"),
    )


def _warlord(book: Book, options: Options) -> Guide:
    sight = (
        "Your phone shows where your army stands, and your Messenger brings the rest."
        if options.warlords_see_position
        else "You will not be told where it is, except by your Messenger."
    )
    return Guide(
        "warlord",
        "Warlord",
        f"You lead one army. {sight}",
        [
            "Stay in the Battle Room. Scan your badge to sign in. For the card game, bring a deck"
            " of your faction. Leave all bargaining with other factions to your Overlord.",
            "Each turn, seal an order before the bell: command, province, seal. If your phone does"
            " not say that it is sealed, hand a card to a referee.",
            "When you are given a table, go there, and choose truce or fight.",
            "If you fall, report it at once, and order a Return when you may.",
        ],
        _chosen(book, "S4 O1 O3 O4 O5 O6 C2 M1 R1 R2 B1 B2 B3 B5 B6 X1 X2 X4", "P1 P2"),
    )


def _messenger(book: Book, options: Options) -> Guide:
    sight = (
        "Your phone shows the map, your team’s tables and its cards."
        if options.messengers_see_map
        else "Your phone shows your team’s tables and cards, but not the map."
    )
    return Guide(
        "messenger",
        "Messenger",
        "You alone may enter both rooms. Your team knows only what you carry."
        " Only Overlords talk with other factions.",
        [
            f"Scan your badge to sign in. {sight}",
            "Take the Overlord’s plan to each Warlord well before the bell, with whom to fight.",
            "Bring back who is at which table, who is winning and who is free to march.",
            "Carry resource cards to the Warlord who will need them next.",
        ],
        _chosen(book, "S4 O1 O2 O3 O5 C2 C4 M1 M2 R1 R3 B1 B2 B3 X1 X2 X4 E2 E3"),
    )


def _referee(book: Book) -> Guide:
    return Guide(
        "referee",
        "Referee",
        "Whatever a player can do, you can do for them, and whatever goes wrong, you can mend.",
        [
            "Copy cards as they are written. Never hint at whether an order can work.",
            "Enter results as they happen. The journal says why each army is where it is.",
            "Undo a mistake in this turn. Correct an older one, or rewind to its turn.",
            "Print the state sheet at each break: it is enough to finish by hand.",
        ],
        _chosen(book, "S4 O3 O4 O5 C2 M2 M3 M4 R1 R3 R4 B1 B2 B4 B5 B6 B7 X2 X3", "R5 P1 P2"),
    )
