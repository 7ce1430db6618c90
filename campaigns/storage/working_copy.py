"""One pass through the gate: the working copy of a campaign, and what is to be journalled."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from django.utils import timezone

from campaigns.models import Entry
from campaigns.rules.errors import Refusal
from campaigns.rules.events import Event
from campaigns.rules.narration import Line, Names
from campaigns.state import ROLE_NAMES, Phase, Published, Seat, State
from campaigns.storage.campaign_maps import CampaignMap

WRONG_PHASE: dict[Phase, tuple[str, str]] = {
    "deploying": ("not_started", "The war has not started yet."),
    "open": ("turn_open", "That cannot be done while a turn is running."),
    "closed": ("turn_closed", "The bell has rung. Wait for the next turn."),
    "finished": (
        "finished",
        "The war is over. To change its result, a referee rewinds the last turn.",
    ),
}


def seat_title(seat: Seat, names: Names) -> str:
    if seat.army:
        return names.army(seat.army)
    if seat.faction:
        return f"{names.faction(seat.faction)} {ROLE_NAMES[seat.role]}"
    return f"{ROLE_NAMES[seat.role]} {seat.id.partition('.')[2]}".strip()


@dataclass
class WorkingCopy:
    state: State
    map: CampaignMap
    now: datetime
    """When the request arrived, which may be a while before it got its turn."""
    entries: list[Entry] = field(default_factory=list)
    published: list[Published] = field(default_factory=list)
    rang: bool = False
    """The bell rang in this very pass."""

    @property
    def names(self) -> Names:
        return self.map.names

    @property
    def entry(self) -> Entry:
        return self.entries[-1]

    def present(self) -> datetime:
        return max(self.now, timezone.now())

    def title(self, seat: Seat) -> str:
        return seat_title(seat, self.names)

    def begin_entry(self, kind: str, at: datetime | None = None) -> Entry:
        state = self.state
        state.entries += 1
        self.entries.append(
            Entry(
                campaign_id=state.id,
                number=state.entries,
                timeline=state.timeline,
                turn=state.turn.number,
                at=at or self.now,
                kind=kind,
            )
        )
        return self.entry

    def log(self, text: str, ruling: str = "", armies: Iterable[str] = ()) -> None:
        self.entry.lines.append({"text": text, "ruling": ruling, "armies": list(armies)})

    def tell(self, events: Iterable[Event]) -> list[Line]:
        lines = [self.names.tell(event) for event in events]
        for line in lines:
            self.log(line.text, line.ruling, line.armies)
        return lines

    def require_phase(self, *phases: Phase) -> None:
        if self.state.phase not in phases:
            if phases == ("deploying",):
                raise Refusal("already_started", "The war has already started.")
            raise Refusal(*WRONG_PHASE[self.state.phase])

    def require_turn(self, turn: int, *phases: Phase) -> None:
        if self.state.phase in ("open", "closed") and turn != self.state.turn.number:
            raise Refusal(
                "stale_turn",
                f"That was for turn {turn}, and this is turn {self.state.turn.number}.",
            )
        self.require_phase(*phases)
