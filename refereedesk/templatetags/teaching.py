"""What the slides and the waiting pages need to teach an event as it is set up."""

from django import template
from django.template import Context

from refereedesk.rulings.terms import Terms
from refereedesk.web.screens.seat.rules import terms_of

register = template.Library()


@register.simple_tag(takes_context=True)
def event_terms(context: Context) -> Terms:
    return terms_of(context["b"], context["names"], context["chart"].provinces)
