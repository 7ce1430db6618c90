"""A second machine that keeps a copy of the campaign, as the first stores it."""

from typing import Literal

from campaigns.documents import Stored
from campaigns.rules.errors import Refusal, Unavailable

Status = Literal["following", "unsure", "took_over"]
HEARD = "standby:"
"""With a campaign's id, names the record of when its standby last asked for changes."""


class Standby(Stored):
    address: str
    status: Status = "following"
    """It is `unsure` after this server has been away, until the standby or a referee says."""

    def require_the_war_to_be_here(self) -> None:
        if self.status == "took_over":
            raise Refusal("war_moved", f"This war has moved. Go to {self.address}")
        if self.status == "unsure":
            message = f"Not saved: this war may have moved to {self.address}. Ask a referee."
            raise Unavailable("war_may_have_moved", message)
