"""Notices templates that ask for what they were not given. Django would print nothing instead.

Two things are allowed: asking `if` about a name that an `include` may leave out, and reaching
through something that is None or empty.
"""

import sys

from django.template.base import FilterExpression, Variable, VariableDoesNotExist
from django.template.context import BaseContext

COMPLAINT = "Unknown template variable"
found = []


def install():
    resolve = FilterExpression.resolve

    def checked(self, context, ignore_failures=False):
        if isinstance(self.var, Variable):
            try:
                value = self.var.resolve(context)
            except VariableDoesNotExist as error:
                _judge(self.var, error.params[-1], context, asking=ignore_failures)
            else:
                return resolve(_Resolved(self, value), context)
        return resolve(self, context, ignore_failures)

    FilterExpression.resolve = checked


class _Resolved:
    """The expression with its variable looked up, so that no callable is called twice."""

    is_var = False

    def __init__(self, expression, value):
        self.var, self.filters = value, expression.filters


def _judge(variable, holder, context, asking):
    optional = asking and isinstance(holder, BaseContext)
    if holder and not optional:
        found.append(f"{COMPLAINT} {variable} in {context.render_context.template.name}")
        print(found[-1], file=sys.stderr, flush=True)
