"""The settings of servers that tests start: the product's own, with strict templates."""

from refereedesk.settings import *  # noqa: F403
from tests.support import strict_templates

strict_templates.install()
