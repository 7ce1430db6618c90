"""The form for a new campaign. Whatever it is not told is as the chosen format has it."""

import json
from dataclasses import dataclass

from django import forms
from django.http import QueryDict

from campaigns import club_rules, creation, limits, parsing
from campaigns.club_rules import RulesFile
from campaigns.formats import EVERY_OPTION, FORMATS, Format
from campaigns.rules.declarations import LAND, Option
from campaigns.rules.options import OPTIONS
from campaigns.rules.schedule import WEEKS
from campaigns.rules.vocabulary import WORDS, Words
from refereedesk.map_library import offers
from refereedesk.web.screens.option_fields import UNITS, TurnLength, sheet
from refereedesk.web.screens.organiser import heraldry

SHORTEST_TURN_SECONDS = 3


@dataclass(frozen=True)
class FormatChoice:
    key: str
    format: Format

    def defaults(self) -> str:
        """What choosing it puts into the form. See static/js/options/new-event.js."""
        length = TurnLength.of(self.format.turn_seconds)
        terms = {"turns": self.format.turns, "options_of": self.key}
        options = {EVERY_OPTION[name].path: value for name, value in self.format.values().items()}
        return json.dumps({"fields": terms | options, "length": vars(length)})


class NewCampaignForm(forms.Form):
    name = forms.CharField(max_length=80)
    armies = forms.IntegerField(
        min_value=1,
        max_value=limits.MAX_ARMIES,
        initial=3,
        widget=forms.NumberInput({"data-usual": 3}),
    )
    turns = forms.IntegerField(min_value=1, max_value=limits.MAX_TURNS)
    house_rules = forms.CharField(required=False, widget=forms.Textarea({"rows": 8}))

    formats = tuple(FormatChoice(*each) for each in FORMATS.items())

    def __init__(self, query: QueryDict, sent: bool) -> None:
        self.typed = {name: query.get(name, "") for name in query}
        self.format = self.typed.get("format") or self.formats[0].key
        self.chosen = _chosen(query)
        initial = {"turns": self.chosen.format.turns} | self.typed
        super().__init__(query if sent else None, initial=initial)
        self.offer = offers.offer(query)
        self.heraldry = heraldry.rows(self.offer.chosen.map, self.offer.playing, self.typed)
        self.length = self._length()
        self.schedule = _schedule(query, self.length)
        self.options = _options(query, self.chosen)
        self.sheet = sheet(self.options, Words())

    @property
    def land_rules(self) -> str:
        """What a club gets when it says that land matters: those of the example."""
        example = club_rules.example()
        land = (each for each in OPTIONS.values() if each.group == LAND)
        fields = {each.path: getattr(example.options, each.name) for each in land}
        return json.dumps(fields | {"armies": example.armies})

    def _length(self) -> TurnLength:
        """Its field is named after its unit."""
        typed = (TurnLength(self.typed[unit], unit) for unit in UNITS if unit in self.typed)
        return next(typed, TurnLength.of(self.chosen.format.turn_seconds))

    def clean(self) -> None:
        if self.offer.lost:
            raise forms.ValidationError("That map has been deleted or changed. Choose again.")
        if len(self.offer.playing) < 2:
            raise forms.ValidationError("Choose at least two factions.")
        self.cleaned_data["turn_seconds"] = _seconds(self.length)

    def campaign(self) -> creation.NewCampaign:
        given = _given(self.options)
        fields = self.cleaned_data | {
            "format": self.format,
            "factions": self.offer.playing,
            "map": self.offer.chosen.whole().model_dump(mode="json"),
            "schedule": self.schedule if self.schedule["days"] else None,
            "people": given["people"],
            "garrisons": "fair" if given["garrisons"] else [],
            "rules": {name: given[name] for name in OPTIONS},
            "words": {name: given[name] for name in WORDS},
            "heraldry": {row.faction.id: row.changes() for row in self.heraldry if row.changes()},
        }
        return parsing.validated(creation.NewCampaign, fields)


def _chosen(query: QueryDict) -> FormatChoice:
    formats = NewCampaignForm.formats
    return next((each for each in formats if each.key == query.get("format")), formats[0])


def _options(query: QueryDict, chosen: FormatChoice) -> dict[str, object]:
    """A box with no tick is not sent, so `options_of` says that the options were."""
    usual, were_sent = chosen.format.values(), query.get("options_of") == chosen.key

    def value(option: Option) -> object:
        if option.kind != "text" and not were_sent:
            return usual[option.name]
        typed = query.get(option.path, "")
        return bool(typed) if option.kind == "tick" else typed

    return {name: value(option) for name, option in EVERY_OPTION.items()}


def _given(options: dict[str, object]) -> dict[str, object]:
    return {name: None if value == "" else value for name, value in options.items()}


def rules_in(query: QueryDict) -> dict[str, object] | None:
    """What the form has chosen of how the war is played, if the address came from it."""
    if "options_of" not in query:
        return None
    chosen = _chosen(query)
    given = _given(_options(query, chosen))
    rules = {name: given[name] for name in OPTIONS}
    return {"format": chosen.key, "rules": rules, "garrisons": given["garrisons"]}


def _schedule(query: QueryDict, length: TurnLength) -> dict[str, object]:
    typed = {key: query.get(f"schedule/{key}") or None for key in ("every", "first")}
    weeks = query.getlist("schedule/weeks_of_month[]")
    return typed | {
        "days": query.getlist("schedule/days[]") if length.unit == "days" else [],
        "time": query.get("schedule/time", ""),
        "zone": query.get("schedule/zone", ""),
        "weeks_of_month": [week for week in WEEKS if str(week) in weeks] or None,
    }


def filled_from(file: RulesFile) -> dict[str, object]:
    """What a rules file puts into the form, by the names of its fields."""
    values = file.as_a_format().values() | vars(file.own_words)
    options = {EVERY_OPTION[name].path: value for name, value in values.items()}
    return options | {"turns": file.turns, "armies": file.armies, "house_rules": file.house_rules}


def _seconds(length: TurnLength) -> int:
    problem = forms.ValidationError("A turn lasts from 3 seconds to 14 days.")
    try:
        seconds = round(float(length.amount) * UNITS[length.unit])
    except (ValueError, OverflowError):
        raise problem from None
    if not SHORTEST_TURN_SECONDS <= seconds <= limits.MAX_TURN_SECONDS:
        raise problem
    return seconds
