"""How each option and own word is put to an organiser, for a new event and under Settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from campaigns.limits import MAX_TURN_SECONDS, MAX_TURNS
from campaigns.rules.options import Options
from campaigns.rules.vocabulary import Words

UNITS = {"minutes": 60, "hours": 3600, "days": 86400}


@dataclass(frozen=True)
class Option:
    name: str
    """In the action `configure`, where a slash nests."""
    label: str
    help: str = ""
    kind: Literal["tick", "number", "choice", "text"] = "tick"
    choices: Mapping[str, str] = field(default_factory=dict)
    most: int = MAX_TURNS
    """Of a number, or of a text's characters."""
    optional: bool = False
    usual: str = ""
    """What an empty text stands for."""
    needs: tuple[str, ...] = ()
    """It is hidden unless these are on. Each has a rule in static/css/options.css."""

    @property
    def key(self) -> str:
        return self.name.rpartition("/")[2]


def _choice(name: str, label: str, help_: str = "", /, **choices: str) -> Option:
    return Option(name, label, help_, "choice", choices)


def _word(key: str, label: str, usual: str, help_: str = "", *needs: str) -> Option:
    return Option(f"words/{key}", label, help_, "text", most=40, usual=usual, needs=needs)


RULES = (
    Option(
        "rules/capture_under_truce",
        "Capture under a truce (C2)",
        "A rival who stands there stops it only by controlling the province, or capturing too.",
    ),
    Option(
        "rules/friendly_swaps_pass",
        "Team-mates pass each other (M4)",
        "Otherwise they roll for initiative, like rivals.",
    ),
    Option("rules/return_delay", "Bells until a Return (R1)", kind="number"),
    Option(
        "rules/refusal_limit",
        "Refusals in a row (R5)",
        "Leave it empty for no limit.",
        "number",
        optional=True,
    ),
    Option(
        "rules/coup",
        "Coups (P1)",
        "A team’s Warlords can replace their Overlord.",
        needs=("one_a_seat",),
    ),
    Option(
        "rules/unique_warlords",
        "Unique warlords (P2)",
        "No two players register the same card.",
        needs=("card_game",),
    ),
    Option(
        "rules/warlords_see_position",
        "Warlords see where they are",
        "For beginners.",
        needs=("two_rooms",),
    ),
    Option(
        "rules/messengers_see_map",
        "Messengers see the map",
        "For beginners.",
        needs=("two_rooms", "messengers"),
    ),
)
COMMAND = (
    _choice(
        "rules/sight",
        "Who sees the map",
        rooms="Two rooms: only the War Room",
        open="Open: everyone sees everything",
        fog="Fog: a team sees what is near it",
    ),
    _choice(
        "rules/orders_from",
        "Who gives the orders (F1)",
        warlord="Each army’s Warlord",
        overlord="The Overlord, for the whole team",
    ),
    _choice(
        "people",
        "Who holds the seats (F2)",
        "One person has one code, however many seats they hold.",
        one_a_seat="One person a seat",
        overlord_leads="The Overlord leads army 1",
        one_a_faction="One person holds a whole faction",
    ),
    Option("rules/overlord_army", "Each Overlord has an army (F3)", "Beside the team’s others."),
    Option("rules/messengers", "Messengers", "Each team has a seat for one."),
    Option("rules/resource_cards", "Resource cards", "They are dealt, and staked in fights."),
    Option(
        "rules/orders_while_engaged",
        "An army in a battle may leave an order (F4)",
        "It counts if the army is free at the bell.",
    ),
    Option(
        "rules/answer_seconds",
        "Seconds to refuse a Return (R4)",
        "With 0 no turn waits, and standing answers alone count.",
        "number",
        most=MAX_TURN_SECONDS,
    ),
    Option(
        "rules/ring_when_ready",
        "Ring when everyone is ready (F8)",
        "The bell rings early once every faction has said so, and no battle is open.",
    ),
)
BATTLES = (
    _choice(
        "rules/face_offs",
        "When rivals meet (D1)",
        vote="They vote: truce or fight",
        fight="They fight, unless all agree a truce",
    ),
    _choice(
        "rules/defeat",
        "A beaten army (D3)",
        destroyed="Is destroyed",
        retreat="Retreats, unless it was crushed",
    ),
    Option(
        "words/crushing",
        "What makes a defeat crushing",
        "Such as “losing by 30 points”.",
        "text",
        most=240,
        needs=("retreats",),
    ),
    Option(
        "rules/victor_takes_province",
        "The victor takes the province (D5)",
        "At once, with no order to capture it.",
    ),
    _choice(
        "rules/unplayed",
        "A battle that is unplayed at the bell (D6)",
        carry_on="Carries on",
        holder="Goes to the province’s holder",
    ),
    Option(
        "rules/reports_stand",
        "Undisputed reports stand (D8)",
        "After a day, or a quarter of the turn, the bell settles them without a referee.",
    ),
)
SCORE = (
    _choice("rules/score_land", "Land scores (N3)", at_end="At the end", each_turn="At every bell"),
    Option("rules/points_capitol", "Points for a rival’s Capitol (N1)", kind="number"),
    Option("rules/points_win", "Points for beating an army (N2)", kind="number"),
    Option(
        "rules/points_overlord",
        "Points for beating an Overlord’s army",
        kind="number",
        needs=("overlord_army",),
    ),
    Option("rules/points_draw", "Points for a draw", kind="number"),
    Option(
        "rules/capitol_to_win",
        "The winner must hold their Capitol (N4)",
        "Otherwise the score alone decides.",
    ),
)
WORDS = (
    Option("words/game", "The game", kind="text", most=80, usual="Strategic Warlord"),
    _word("overlord", "Who leads a team", "Overlord"),
    _word("warlord", "Who fights the battles", "Warlord"),
    _word("messenger", "Who carries messages", "Messenger", "", "messengers"),
    _word("army", "A piece on the map", "army", "An odd plural follows a slash: corps/corps."),
    _word("resource_card", "A card that is staked", "resource card", "", "resource_cards"),
)
FOLDED = {"Command and sight": COMMAND, "Battles": BATTLES, "Score": SCORE, "Your own words": WORDS}
OPTIONS = (*RULES, *(option for group in FOLDED.values() for option in group))


def values_of(rules: Options, words: Words, people: str) -> dict[str, object]:
    """By the name of each option."""
    return {
        "people": people,
        **{f"rules/{key}": value for key, value in vars(rules).items()},
        **{f"words/{key}": value for key, value in vars(words).items()},
    }


@dataclass(frozen=True)
class TurnLength:
    amount: str
    unit: str

    @classmethod
    def of(cls, seconds: int) -> "TurnLength":
        """In the largest unit that gives a whole number, or else in minutes."""
        unit = next((unit for unit in reversed(UNITS) if seconds % UNITS[unit] == 0), "minutes")
        return cls(f"{seconds / UNITS[unit]:.2f}".rstrip("0").rstrip("."), unit)
