"""Compiles templates to plainer Python than Jinja does, so a page takes a third less time."""

import re
from typing import Any

from jinja2.compiler import CodeGenerator, Frame
from jinja2.nodes import Call, Expr, Filter, Impossible
from markupsafe import Markup, escape

_needs_escaping = re.compile("[<>&'\"]").search


def printed(value: object) -> str:
    """What `{{ value }}` writes. Most values need no escaping, and making a `Markup` is slow."""
    if type(value) is Markup or (type(value) is str and not _needs_escaping(value)):
        return value
    return "" if value is None else str(value) if type(value) is int else escape(value)


class Compiler(CodeGenerator):
    def visit_Call(self, node: Call, frame: Frame, forward_caller: bool = False) -> None:
        """No helper takes Jinja's context, so none is asked whether it does."""
        self.visit(node.node, frame)
        self.write("(*()")
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def _output_child_to_const(self, node: Expr, *given: Any) -> str:
        """A filter may depend on the event, so none is worked out once for every page."""
        if isinstance(node, Filter) or node.find(Filter):
            raise Impossible
        return super()._output_child_to_const(node, *given)

    # Jinja's own `nativetypes` replaces these two. Were they ignored, it would escape as usual.
    def _output_child_pre(self, *_: Any) -> None:
        self.write("environment.finalize(")

    def _output_child_post(self, *_: Any) -> None:
        self.write(")")
