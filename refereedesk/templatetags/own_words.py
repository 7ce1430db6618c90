"""F7: puts an event's own words into the templates' text, and never into what people typed.

A template says Overlord or army plainly. The loader turns each into `{% say "army" %}`, so no
template can forget to. Text that is passed to an `include` is shown with `{% say label %}`.
"""

import re

from django.template import Context, Library, Origin
from django.template.loaders import filesystem

from campaigns.rules.vocabulary import TERM

_TAG = r"\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}"
_READ_BY_PEOPLE = "aria-label|alt|title|placeholder|data-confirm|data-done"
_ATTRIBUTE_FOR_PROGRAMS = rf'(?<=[\s}}])(?!(?:{_READ_BY_PEOPLE})=)[\w-]+="(?:{_TAG}|[^"])*"'
_PROSE = re.compile(rf"{_TAG}|{_ATTRIBUTE_FOR_PROGRAMS}|{TERM}")

register = Library()


@register.simple_tag(takes_context=True)
def say(context: Context, text: str) -> str:
    names = context.get("names")
    said = names.words.reword(text) if names else text
    return text if said == text else said  # A literal stays marked as safe.


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        return _PROSE.sub(_tagged, super().get_contents(origin))


def _tagged(found: re.Match[str]) -> str:
    return f'{{% say "{found[0]}" %}}' if found["term"] else found[0]
