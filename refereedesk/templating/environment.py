"""The one template engine. See "Pages" in docs/developing.md."""

import re
from collections.abc import Iterator
from typing import Any

from jinja2 import Environment, StrictUndefined, Template
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from campaigns.rules.narration import Names
from refereedesk.templating import (  # noqa: F401
    games,
    land,
    links,
    long_turns,
    maps,
    pacts,
    setting_up,
    tables,
    war,
    wording,
)
from refereedesk.templating.compiler import Compiler, printed
from refereedesk.templating.helpers import FILTERS, FUNCTIONS, Drawing, drawing

_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_RIGHT_TO_LEFT = re.compile(_LETTER)
_RUN = re.compile(
    r"<(bdi|option|script|style|svg|textarea|title)\b.*?</\1>|<[^>]* dir=[^<]*|<[^>]*>"
    rf"|(?P<run>{_LETTER}(?:[^<,;A-Za-z]*{_LETTER})?)",
    re.DOTALL,
)


class Page(Template):
    def render(self, values: dict[str, Any]) -> str:
        of_the_campaign: list[Any] = [values.get(name) for name in ("b", "chart", "says")]
        before = drawing.set(Drawing(values.get("names") or Names(), *of_the_campaign))
        try:
            return isolated(super().render(values))
        finally:
            drawing.reset(before)


def isolated(html: str) -> str:
    """Keeps a Hebrew or Arabic name from reordering the sentence around it."""
    if not _RIGHT_TO_LEFT.search(html):
        return html
    return _RUN.sub(lambda found: f"<bdi>{found[0]}</bdi>" if found["run"] else found[0], html)


class Unindented(Extension):
    """A line break with its indentation is sent as one space."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            is_text = token.type == "data"
            yield token._replace(value=re.sub(r"\s*\n +", " ", token.value)) if is_text else token


class Parts:
    """`parts.scores` is the macros of templates/parts/scores.html, compiled when first used."""

    def __init__(self, templates: Environment) -> None:
        self._templates = templates

    def __getattr__(self, name: str) -> object:
        macros = vars(self)[name] = self._templates.get_template(f"parts/{name}.html").module
        return macros


class Templates(Environment):
    """An unknown name is an error. None prints as nothing, and any field of None is None."""

    template_class, code_generator_class = Page, Compiler

    def __init__(self, **options: Any) -> None:
        options |= {"undefined": StrictUndefined, "cache_size": -1, "extensions": [Unindented]}
        super().__init__(**options, finalize=printed, optimized=False)
        self.filters |= FILTERS
        self.globals |= FUNCTIONS | {"parts": Parts(self)}

    def make_globals(self, d: Any) -> dict[str, Any]:
        """A plain dict, which is much quicker to copy than Jinja's chain of them."""
        return self.globals

    def getattr(self, obj: Any, attribute: str) -> Any:
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return None if obj is None else super().getattr(obj, attribute)
