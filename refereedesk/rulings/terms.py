"""What an event has chosen, as the facts and figures that the texts depend on."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.contrib.humanize.templatetags.humanize import ordinal

from campaigns.formats import DEFAULTS
from campaigns.rules.conditions import holds
from campaigns.rules.declarations import FINE_POINTS, SCORE, Option, said
from campaigns.rules.narration import Names
from campaigns.rules.options import OPTIONS, Options
from campaigns.rules.schedule import Schedule
from campaigns.rules.vocabulary import WORDS, Words
from campaigns.rules.words import counted, duration

DAY = 24 * 3600
EXAMPLE_FALL = 3
SIZES = ("army_size", "size_support", "size_fortified", "size_behind", "size_cap")


@dataclass(frozen=True)
class Terms:
    """What an event may choose."""

    turns: int = 11
    turn_seconds: int = 900
    options: Options = field(default_factory=Options)
    table_game: str | None = None
    """Its title, if the desk runs the game that settles fights."""
    garrisons: bool = False
    province_values: bool = False
    """Some province of the map is not worth 1."""
    province_notes: bool = False
    """Some province has a note or a bonus."""
    words: Words = field(default_factory=Words)
    used: frozenset[str] = frozenset()
    """The rulings that the journal cites, which are given even if no option switches them on."""
    schedule: Schedule | None = None

    @property
    def own_game(self) -> bool:
        return bool(self.words.game) and not self.table_game

    @property
    def draws(self) -> bool:
        return self.options.full_results or self.garrisons or "D4" in self.used

    @property
    def changed(self) -> list[Option]:
        """The options that differ from the rulebook's, and matter in this event."""
        values = DEFAULTS | vars(self.options) | vars(self.words)
        changed = (each for name, each in OPTIONS.items() if values[name] != each.default)
        return [each for each in changed if holds(each.when, values)]

    @property
    def own_scoring(self) -> bool:
        points = any(o.group == SCORE and o.name != "capitol_to_win" for o in self.changed)
        return points or self.province_values or self.garrisons or "N2" in self.used

    @property
    def own_format(self) -> bool:
        further = (each for each in OPTIONS.values() if each.group != FINE_POINTS)
        return self.garrisons or any(getattr(self.options, o.name) != o.default for o in further)

    @property
    def every(self) -> str:
        """The turn's length after "every", such as "15 minutes" or "week"."""
        return "turn" if self.schedule else _length(self.turn_seconds).removeprefix("a ")

    @property
    def crushing(self) -> str:
        """What makes a defeat crushing, to be quoted within a sentence."""
        return self.words.crushing.rstrip(".")


@dataclass(frozen=True)
class Fact:
    meaning: str
    holds: Callable[[Terms], object]


FACTS = {
    "two_rooms": Fact("`sight` is `rooms`", lambda terms: terms.options.two_rooms),
    "schedule": Fact("The bells follow a schedule", lambda terms: terms.schedule),
    "garrisons": Fact("The event has garrisons", lambda terms: terms.garrisons),
    "province_values": Fact(
        "The map gives a province a `value` other than 1", lambda terms: terms.province_values
    ),
    "province_notes": Fact(
        "The map gives a province a `note` or a `bonus`", lambda terms: terms.province_notes
    ),
    "capped": Fact("`size_cap` is set", lambda terms: terms.options.size_cap is not None),
    "full_results": Fact(
        "`sight` is not `rooms`, a win or a draw earns points, or `defeat`,"
        " `victor_takes_province`, `unplayed` or `reports_stand` is changed",
        lambda terms: terms.options.full_results,
    ),
    "draws": Fact(
        "`full_results`, garrisons, or a referee has entered a draw", lambda terms: terms.draws
    ),
    "own_scoring": Fact(
        "`score_land` or an option for points is changed, there are garrisons or"
        " `province_values`, or a referee has awarded points",
        lambda terms: terms.own_scoring,
    ),
    "own_format": Fact(
        f"There are garrisons, or an option outside “{FINE_POINTS.title}” is changed",
        lambda terms: terms.own_format,
    ),
    "own_words": Fact(
        "The event has any word of its own",
        lambda terms: any(getattr(terms.words, name) for name in WORDS),
    ),
    "named_game": Fact("The event names its game", lambda terms: terms.words.game),
    "own_game": Fact(
        "The event names its game, and has no table game", lambda terms: terms.own_game
    ),
    "table_game": Fact("A table game settles the fights", lambda terms: terms.table_game),
    "crushing": Fact("The event says what is crushing", lambda terms: terms.crushing),
    "one_role": Fact("One person holds a whole faction", lambda terms: terms.words.one_role),
    "table_numbers": Fact(
        "`sight` is `rooms`, or turns last less than six hours and follow no schedule",
        lambda terms: terms.words.table_numbers,
    ),
    "order_cards": Fact(
        "The event has resource cards, or does not name its game",
        lambda terms: terms.words.order_cards,
    ),
}
"""What a condition may ask about, besides the options."""


def facts(terms: Terms) -> dict[str, object]:
    found = vars(terms.options) | {name: fact.holds(terms) for name, fact in FACTS.items()}
    # Whoever holds all of a faction's seats gives all of its orders, from whichever seat.
    alone = terms.words.one_role and not terms.options.two_rooms
    return found | {"orders_from": "overlord"} if alone else found


def figures(terms: Terms) -> dict[str, object]:
    """What stands for each word in braces. These are in the event's own words already."""
    options, words = terms.options, terms.words
    # With no delay at all, an army still has to wait for a bell.
    back = max(EXAMPLE_FALL, options.return_turn(EXAMPLE_FALL))
    sized = Names(words=words).size
    answer_time = _length(options.answer_seconds)
    card, cards = (
        words.reword(f"resource {plain}") if words.resource_card else plain
        for plain in ("card", "cards")
    )
    return vars(options) | {
        **{
            n: words.reword(counted(getattr(options, n) or 0, o.unit))
            for n, o in OPTIONS.items()
            if o.unit
        },
        **{name: sized(getattr(options, name) or 0) for name in SIZES},
        "turns": counted(terms.turns, "turn"),
        "turn_length": _length(terms.turn_seconds),
        "every": terms.every,
        "schedule": terms.schedule or "",
        "contest": _contest(terms),
        "game": words.game,
        "crushing": terms.crushing,
        "card": card,
        "cards": cards,
        "Cards": cards[0].upper() + cards[1:],
        "table": "table" if words.table_numbers else "battle",
        "order_card": "card" if words.order_cards else "order",
        "carrier": words.reword("Messenger" if options.messengers else "Overlord"),
        "return_wait": _return_wait(options.return_delay),
        "capitol_worth": words.reword(counted(options.points_capitol, "point")),
        "counting": "every bell" if options.score_land == "each_turn" else "the end",
        "return_turn": back,
        "return_bell": _ordinal(back - EXAMPLE_FALL + 1),
        "refusals": _refusals(options.refusal_limit),
        "answer_time": answer_time,
        "pause": "pauses" if answer_time.startswith(("a ", "1 ")) else "pause",
        "dispute_time": _dispute_time(terms),
        "province_points": "the value on the map" if terms.province_values else 1,
    }


def own_options(terms: Terms) -> list[tuple[str, str]]:
    """The label and value of each changed option, but for the parts that are left out (F7)."""
    chosen, reword = vars(terms.options), terms.words.reword
    return [
        (reword(each.label), reword(said(chosen[each.name], each.choices)))
        for each in terms.changed
        if chosen[each.name] or not each.fixed
        if each.name != "orders_from" or not terms.words.one_role
    ]


def _length(seconds: int) -> str:
    for unit, size in ("week", 7 * DAY), ("day", DAY):
        if seconds and seconds % size == 0:
            return f"a {unit}" if seconds == size else counted(seconds // size, unit)
    return duration(seconds)


def _dispute_time(terms: Terms) -> str:
    if terms.schedule:
        return _length(min(DAY, int(terms.schedule.shortest_gap.total_seconds()) // 4))
    return "a day" if terms.turn_seconds >= 4 * DAY else "a quarter of a turn"


def _contest(terms: Terms) -> str:
    if terms.table_game:
        return f"in duels of {terms.table_game}"
    if terms.own_game:
        return f"in a game of {terms.words.game}"
    return "at a card table" if terms.words.table_numbers else "with the card game"


def _return_wait(delay: int) -> str:
    return (
        f"{delay - 1} turns later"
        if delay > 2
        else f"in the {'next' if delay == 2 else 'same'} turn"
    )


def _ordinal(number: int) -> str:
    return ("first", "second", "third")[number - 1] if number <= 3 else str(ordinal(number))


def _refusals(limit: int | None) -> str:
    if not limit:
        return "cannot be refused at all, whatever R3 says"
    times = "once" if limit == 1 else f"{limit} times in a row"
    return f"that has been refused {times} cannot be refused again"
