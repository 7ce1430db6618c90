"""The requests that tell a channel of one outbox item. The same item always gives the same."""

import base64
import hmac
import json
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from campaigns.maps.drawing.marks import Marks
from campaigns.state.channels import ChannelKind
from campaigns.storage.channel_queues import Item
from refereedesk.briefings import bulletins
from refereedesk.briefings.sources import Sources
from refereedesk.host import venue
from refereedesk.notices import markup

MOST_CHARACTERS = 2000
MOST_MENTIONS = 100
"""Discord's limits on a message."""
NO_LINK_PREVIEWS = 1 << 2
ASKING_FOR_SOMETHING = ("war_started", "pairings", "reminder", "draft")
_MENTION = re.compile(r"(?<!\\)<@(\d+)>")


@dataclass(frozen=True)
class Message:
    kind: ChannelKind
    body: dict[str, Any]
    marks: Marks | None

    def opening_a_thread(self, name: str) -> "Message":
        return replace(self, body=self.body | {"thread_name": name})

    def request(self, picture: bytes | None) -> dict[str, Any]:
        """As keywords for httpx."""
        if picture is None:
            return {"json": self.body}
        if self.kind == "json":
            return {"json": self.body | {"map_png": base64.b64encode(picture).decode()}}
        attached = self.body | {"attachments": [{"id": 0, "filename": "map.png"}]}
        return {
            "data": {"payload_json": json.dumps(attached)},
            "files": {"files[0]": ("map.png", picture, "image/png")},
        }


def messages(item: Item, channel: int) -> list[Message]:
    told = bulletins.about(Sources(item.state, item.map), item.entry, channel)
    if told and item.state.channels[channel].kind == "discord":
        return [message for bulletin in told for message in _for_discord(bulletin)]
    return [_as_json(item, channel, number, each) for number, each in enumerate(told)]


def _as_json(item: Item, channel: int, number: int, bulletin: bulletins.Bulletin) -> Message:
    state, entry, schedule = item.state, item.entry, item.state.settings.schedule
    zone = schedule.zone if schedule else "UTC"
    # An entry's number would tell how much has happened in secret.
    which = f"message {channel} {entry.number} {entry.at.timestamp()} {number}"
    body = {
        "id": hmac.digest(state.seed.encode(), which.encode(), "sha256").hex()[:32],
        "event": bulletin.event,
        "campaign": state.id,
        "turn": bulletin.turn,
        "text": markup.as_text(bulletin.lines, zone),
        "markdown": markup.as_markdown(bulletin.lines, zone),
    }
    return Message("json", body, bulletin.marks)


def _for_discord(bulletin: bulletins.Bulletin) -> Iterator[Message]:
    """The picture goes with the last part."""
    text, desk = markup.for_discord(bulletin.lines), venue.public_origin()
    if desk and bulletin.event in ASKING_FOR_SOMETHING:
        text += f"\nYour page: {desk}/"
    parts = _split(text)
    for number, content in enumerate(parts, 1):
        users = list(dict.fromkeys(_MENTION.findall(content)))[:MOST_MENTIONS]
        body = {
            "content": content,
            "allowed_mentions": {"parse": [], "users": users},
            "flags": NO_LINK_PREVIEWS,
        }
        yield Message("discord", body, bulletin.marks if number == len(parts) else None)


def _split(text: str) -> list[str]:
    """Between lines, or within a very long one between words."""
    parts: list[str] = []
    for line in text.split("\n"):
        too_long = _length(line) > MOST_CHARACTERS
        wrapped = textwrap.wrap(line, MOST_CHARACTERS // 2, break_on_hyphens=False)
        for piece in wrapped if too_long else [line]:
            if parts and _length(f"{parts[-1]}\n{piece}") <= MOST_CHARACTERS:
                parts[-1] += f"\n{piece}"
            else:
                parts.append(piece)
    return parts


def _length(text: str) -> int:
    """The strictest way to count: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2
