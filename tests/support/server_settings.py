"""The settings of servers that tests start: the product's own, with strict templates and no DNS."""

from refereedesk.settings import *  # noqa: F403
from tests.support import no_lookups, strict_templates

strict_templates.install()
no_lookups.install()
