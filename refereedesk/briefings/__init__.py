"""The one way out: what each seat may know, built from an allow-list.

A briefing holds no counter and no time of day of its own, so it changes only when something that
its seat may know has changed.
"""

from refereedesk.briefings.briefer import KINDS, Briefer, as_json
from refereedesk.briefings.public import Briefing

__all__ = ["KINDS", "Briefer", "Briefing", "as_json"]
