"""Hands an action to the gate. Orders that wait for one campaign go in together, as one commit."""

import threading
from contextlib import suppress
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from campaigns import gate
from campaigns.actions.orders import SealOrder
from campaigns.rules.errors import Refusal
from campaigns.storage import owed_to_standby


@dataclass
class _Order:
    sent: gate.Submission
    tried: bool = False
    reply: gate.Reply | None = None
    owed: list[owed_to_standby.Owed] = field(default_factory=lambda: owed_to_standby.owed.get([]))
    """What its own request must wait for a standby to have, whichever thread stores it."""


@dataclass
class _Line:
    """One campaign's orders. Those that come during one commit go into the next."""

    campaign: str
    waiting: list[_Order] = field(default_factory=list)
    storing: bool = False
    changed: threading.Condition = field(default_factory=threading.Condition)

    def join(self, order: _Order) -> None:
        """Returns once this thread or another has tried to store the order."""
        with self.changed:
            self.waiting.append(order)
            self.changed.wait_for(lambda: order.tried or not self.storing)
            if order.tried:
                return
            together, self.waiting, self.storing = self.waiting, [], True
        try:
            self._store(together, order.owed)
        finally:
            with self.changed:
                for each in together:
                    each.tried = True
                self.storing = False
                self.changed.notify_all()

    def _store(self, together: list[_Order], owed: list[owed_to_standby.Owed]) -> None:
        with suppress(Refusal):
            replies = gate.submit_together(self.campaign, [each.sent for each in together])
            for each, reply in zip(together, replies, strict=True):
                each.reply, each.owed[:] = reply, owed


_lines: WeakValueDictionary[str, _Line] = WeakValueDictionary()


def submit(campaign: str, sent: gate.Submission) -> gate.Reply:
    """If one order of a commit is refused, each goes in alone, and so gets its own answer."""
    if isinstance(sent.action, SealOrder):
        _lines.setdefault(campaign, _Line(campaign)).join(order := _Order(sent))
        if order.reply:
            return order.reply
    return gate.submit(campaign, sent.action, sent.codes, sent.seat, sent.stamp, sent.desk)
