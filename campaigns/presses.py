"""Notices when a referee presses what another has just pressed."""

import hashlib
import json
from dataclasses import dataclass
from datetime import timedelta

from campaigns.actions.base import Action
from campaigns.rules.errors import Refusal
from campaigns.state.people import Seat
from campaigns.state.refereeing import Press
from campaigns.storage.working_copy import WorkingCopy

LATELY = timedelta(seconds=10)
MOST_KEPT = 40


@dataclass(frozen=True)
class Desk:
    """The page that an action comes from."""

    name: str
    insists: bool = False
    """Its referee has been asked, and means to repeat the action."""


def note(working: WorkingCopy, action: Action, sender: Seat, desk: Desk) -> None:
    state, body = working.state, action.body()
    meant = {key: body[key] for key in body.keys() - {"id", "seen", "timeline"}}
    what = hashlib.sha256(json.dumps(meant, sort_keys=True).encode()).hexdigest()[:12]
    lately = [each for each in state.refereeing.presses if abs(working.now - each.at) < LATELY]
    same = next((each for each in lately if each.what == what and each.desk != desk.name), None)
    if same and not desk.insists:
        other = state.seats.get(same.seat) if same.seat != sender.id else None
        who = (other and state.person(other).name) or "Another referee"
        refusal = Refusal("just_done", f"{who} has just done this. Do it again?")
        refusal.has_own_words = True
        raise refusal
    press = Press(desk=desk.name, seat=sender.id, at=working.now, what=what)
    state.refereeing.presses = [*lately, press][-MOST_KEPT:]
