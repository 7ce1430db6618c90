"""Who may know what, as players read it. The briefings are what enforces it."""

from dataclasses import dataclass

from campaigns.rules.options import Options

AUDIENCES = ("Overlord, War Room screen", "Messenger", "Warlord", "Battle Room screen")
COLUMN_OF = {"overlord": 0, "war_room": 0, "messenger": 1, "warlord": 2, "battle_room": 3}

LEAD = (
    "Secrecy is the game. This is what the desk shows to each seat, and the rest travels by word"
    " of mouth. There is no chat between the rooms: that is the Messenger’s job."
)
NOTES = (
    "Last turn’s changes are what the map shows: moves made, swaps, control and Returns. Failed"
    " orders, and why they failed, are for the referees, who may know everything.",
    "Announcements, pauses and the bare fact of a correction are public. A turn that waits for a"
    " refusal is published a little later, which a sharp Warlord may notice.",
    "A guest in the lobby knows only what all four do. In the practice turn, a Warlord is told what"
    " came of their order.",
    "Once a referee releases the results, everyone may see the whole war.",
)


@dataclass(frozen=True)
class Secret:
    fact: str
    answers: tuple[str, str, str, str]
    """One for each of `AUDIENCES`."""

    @property
    def by_audience(self) -> list[tuple[str, str]]:
        return list(zip(AUDIENCES, self.answers, strict=True))


def secrets(options: Options) -> list[Secret]:
    messenger = "yes" if options.messengers_see_map else "no"
    warlord = (
        "only where their own army stands"
        if options.warlords_see_position
        else "no, not even their own"
    )
    rows = {
        "Clock, turn, rules, teams, the unmarked map": ("yes", "yes", "yes", "yes"),
        "Placements before the reveal": ("the Overlord’s own", "no", "no", "no"),
        "Positions, control, score, last turn’s changes": ("yes", messenger, warlord, "no"),
        "Orders": (
            "no, not even the team’s",
            "which of the team’s are sealed, never what",
            "their own, as written, never the outcome",
            "how many are in",
        ),
        "Tables: who sits where, truce or fight": ("no", "yes", "yes", "yes"),
        "Who defeated whom": ("no", "the team’s results", "their own", "no"),
        "A plan, and a dispatch": (
            "the Overlord’s own, and notes that they have scanned",
            "those that they have scanned, and which parts are delivered",
            "their own part, once they have scanned it",
            "no",
        ),
        "Which province a table is": ("no", "no", "no", "no"),
        "Who is destroyed, and until when": ("yes", "yes", "yes", "yes"),
        "Resource cards": (
            "the Overlord’s own deal",
            "the team’s",
            "their own, and those played at their table",
            "no",
        ),
        "A Return awaiting an answer": ("yes, after the bell", "no", "no", "no"),
        "A coup in progress": ("no", "no", "the team’s", "no"),
    }
    return [Secret(fact, answers) for fact, answers in rows.items()]
