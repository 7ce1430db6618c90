"""The fairness report of a map in the library."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.formats import FORMATS, Format, FormatName
from campaigns.limits import Id, Input, OptionsInput
from campaigns.parsing import parse_json, validated
from refereedesk.map_library import catalogue
from refereedesk.map_library.fairness.trial import Terms, Trial
from refereedesk.web.screens.fairness_chart import chart_so_far
from refereedesk.web.screens.organiser.home import organiser_only


class Question(Input):
    factions: list[Id] = []
    terms: Terms = Terms()
    format: FormatName = "classic"
    rules: OptionsInput = OptionsInput()
    garrisons: bool = False
    """Left out, it is as the format has it."""

    def played_as(self) -> Format:
        usual = FORMATS[self.format]
        garrisons = self.garrisons if "garrisons" in self.model_fields_set else usual.garrisons
        return replace(usual, options=self.rules.over(usual.options), garrisons=garrisons)


@require_POST
@organiser_only
def chart(request: HttpRequest, key: str) -> HttpResponse:
    question = validated(Question, parse_json(request.body))
    map_file = catalogue.find(key).checked()
    trial = Trial.of(map_file, question.factions, question.terms, question.played_as())
    return chart_so_far(trial, map_file)
