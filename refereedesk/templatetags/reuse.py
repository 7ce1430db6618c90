"""`{% reuse a b %}…{% endreuse %}` draws a fragment once for each value of `a` and `b`.

They must name all that it is drawn from but the event's own words, or one seat would be shown
another's. Django's own `cache` tag hashes and pickles, which takes as long as drawing these
fragments does.
"""

from django.template import Context, Library, Node, NodeList
from django.template.base import FilterExpression, Parser, Token

MOST_KEPT = 1000
"""Of each fragment."""

register = Library()


class Reuse(Node):
    def __init__(self, nodelist: NodeList, inputs: list[FilterExpression]) -> None:
        self.nodelist, self.inputs = nodelist, inputs
        self.drawn: dict[object, str] = {}

    def render(self, context: Context) -> str:
        names = context.get("names")
        key = names and names.words, repr([each.resolve(context) for each in self.inputs])
        if (html := self.drawn.get(key)) is None:
            if len(self.drawn) >= MOST_KEPT:
                self.drawn = {}
            html = self.drawn[key] = self.nodelist.render(context)
        return html


@register.tag
def reuse(parser: Parser, token: Token) -> Reuse:
    inputs = [parser.compile_filter(each) for each in token.split_contents()[1:]]
    nodelist = parser.parse(("endreuse",))
    parser.delete_first_token()
    return Reuse(nodelist, inputs)
