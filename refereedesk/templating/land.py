"""House rules, sizes and open games on a page."""

import re
from functools import lru_cache

from markupsafe import Markup

from refereedesk.briefings.tables import AnyTable, PlacedTable
from refereedesk.templating.helpers import as_filter

_MARKS = re.compile(r"^[\s#>*+\d.)|:-]+", re.MULTILINE)
"""What begins a line of Markdown. Word processors put no-break spaces in it."""


@as_filter
@lru_cache(maxsize=32)
def markdown(text: str) -> Markup:
    """HTML stays text. Pictures stay links, since a page loads nothing from another host."""
    from markdown_it import MarkdownIt  # It would slow the start of every server.

    renderer = MarkdownIt("js-default", {"html": False}).disable("image")
    tokens = renderer.parse(_MARKS.sub(lambda marks: marks[0].replace("\xa0", " "), text))
    for token in tokens:
        token.attrs.pop("style", None)  # The pages' policy allows no inline style.
        token.tag = "h2" if token.tag == "h1" else token.tag
    return Markup(renderer.renderer.render(tokens, renderer.options, {}))


@as_filter
def thousands(amount: int, signed: bool = False) -> str:
    return (f"{amount:+,}" if signed else f"{amount:,}").replace("-", "\N{MINUS SIGN}")


@as_filter
def with_cards(tables: list[AnyTable]) -> list[PlacedTable]:
    return [table for table in tables if isinstance(table, PlacedTable) and table.card]
