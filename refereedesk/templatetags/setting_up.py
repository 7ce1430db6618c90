"""What the pages for setting an event up need: its options, and who holds which seats."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from django import template

from campaigns.actions.running import FIXED_AT_THE_START
from campaigns.rules.vocabulary import Words
from refereedesk.briefings.referee import RefereeBriefing
from refereedesk.web.screens.option_fields import (
    FOLDED,
    RULES,
    UNITS,
    Option,
    TurnLength,
    values_of,
)

register = template.Library()


@register.filter
def turn_length(seconds: int) -> TurnLength:
    return TurnLength.of(seconds)


@dataclass(frozen=True)
class Sheet:
    """The options that a form offers, and the value of each by its name."""

    values: Mapping[str, object]
    rules: Sequence[Option]
    folded: Mapping[str, Sequence[Option]]


@register.simple_tag
def time_units() -> Mapping[str, int]:
    return UNITS


@register.filter
def every_option(values: Mapping[str, object]) -> Sheet:
    return Sheet(values, RULES, FOLDED)


@register.filter
def open_options(b: RefereeBriefing) -> Sheet:
    """Those that may still change, and that nothing has switched off for good."""
    values = values_of(b.rules, b.words, b.people)
    fixed = set() if b.phase == "deploying" else FIXED_AT_THE_START
    off = {key for key in fixed if values.get(f"rules/{key}") is False}
    if fixed and b.people != "one_a_seat" and not b.rules.coup:
        off.add("one_a_seat")

    def offered(options: Sequence[Option]) -> list[Option]:
        left = (o for o in options if o.key not in fixed and off.isdisjoint(o.needs))
        return [_reworded(option, b.words) for option in left]

    return Sheet(values, offered(RULES), {title: offered(each) for title, each in FOLDED.items()})


def _reworded(option: Option, words: Words) -> Option:
    choices = {value: words.reword(text) for value, text in option.choices.items()}
    label, help_ = words.reword(option.label), words.reword(option.help)
    return replace(option, label=label, help=help_, choices=choices)
