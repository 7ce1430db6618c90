"""The settings of servers that tests start: the product's own, with no DNS and the same dice."""

from refereedesk.settings import *  # noqa: F403
from tests.support import no_lookups, same_dice

no_lookups.install()
same_dice.install()
