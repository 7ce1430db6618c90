"""A webhook on loopback that holds a message to Discord's documented limits, and can misbehave."""

import json
import re
import threading
import time
from dataclasses import dataclass
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

HOSTS = {"REFEREEDESK_CHANNEL_HOSTS": "127.0.0.1"}
SECRET = "s3cr3t-t0k3n"
HANG = "hang"
RETRY_AFTER = 1.5
USER_AGENT = re.compile(r"DiscordBot \(https?://\S+, [\d.]+\)")


class Error(NamedTuple):
    """As Discord words one."""

    status: int
    code: int
    message: str


MODERATED = Error(400, 200000, "Message was blocked by automatic moderation")
BAD_TOKEN = Error(401, 50027, "Invalid Webhook Token")
BLOCKED = Error(403, 40333, "Cloudflare is blocking your request")
NO_THREAD = Error(400, 220001, "Webhooks posted to forum channels must have a thread_name")
TWO_THREADS = Error(400, 220002, "Webhooks posted to forum channels cannot have both")
UNKNOWN_THREAD = Error(400, 10003, "Unknown Channel")


@dataclass
class Post:
    body: dict
    picture: bytes | None
    host: str
    at: float
    agent: str
    answer: object = None
    thread: str | None = None

    @property
    def text(self):
        return self.body.get("content") or self.body["text"]

    @property
    def pinged(self):
        """Everything that looks like a mention, unless `allowed_mentions` narrows it."""
        found = re.findall(r"@everyone|@here|(?<=<@)[!&]?\d+(?=>)", self.body["content"])
        allowed = self.body.get("allowed_mentions")
        if allowed is None or allowed.get("parse"):
            return found
        return [each for each in found if each in allowed.get("users", [])]


def breaks_a_limit(post, query):
    content, embeds = post.body.get("content", ""), post.body.get("embeds", [])
    return (
        not 0 < len(content.encode("utf-16-le")) // 2 <= 2000
        or len(embeds) > 10
        or len(json.dumps(embeds)) > 6000
        or len(post.body.get("allowed_mentions", {}).get("users", [])) > 100
        or query.get("wait") != ["true"]
        or not (post.picture or b"\x89PNG").startswith(b"\x89PNG")
        or len(post.picture or b"") > 10 * 2**20
    )


def post_in_a_forum(post, query, threads):
    [post.thread], title = query.get("thread_id", [None]), post.body.get("thread_name")
    if bool(post.thread) == bool(title):
        return TWO_THREADS if title else NO_THREAD
    if title:
        post.thread = str(time.monotonic_ns())
        threads[post.thread] = title
    return 200 if post.thread in threads else UNKNOWN_THREAD


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        stand_in, address = self.server.stand_in, urlsplit(self.path)
        name, post = address.path.split("/")[2], self._read()
        script = stand_in.scripts.get(name)
        post.answer = script.pop(0) if script else stand_in.always.get(name, 200)
        query = parse_qs(address.query)
        if "/discord/" in self.path and not USER_AGENT.match(post.agent):
            post.answer = BLOCKED
        elif "/discord/" in self.path and breaks_a_limit(post, query):
            post.answer = 400
        elif name in stand_in.forums and post.answer == 200:
            post.answer = post_in_a_forum(post, query, stand_in.forums[name])
        stand_in.tries.setdefault(name, []).append(post)
        if post.answer == HANG:
            stand_in.closing.wait()
            return
        status, said = post.answer, {}
        if isinstance(post.answer, Error):
            status, said["code"], said["message"] = post.answer
        elif status == 429:
            said = {"retry_after": RETRY_AFTER}
        elif status == 200:
            said = {"content": post.body.get("content"), "channel_id": post.thread or "1"}
        body = json.dumps(said).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Location", stand_in.url("elsewhere"))
        self.end_headers()
        self.wfile.write(body)

    def _read(self):
        raw, kind = (
            self.rfile.read(int(self.headers["Content-Length"])),
            self.headers["Content-Type"],
        )
        parts = {"payload_json": raw}
        if kind.startswith("multipart/"):
            whole = message_from_bytes(
                f"Content-Type: {kind}\n\n".encode() + raw, policy=policy.HTTP
            )
            parts = {
                part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
                for part in whole.iter_parts()
            }
        body = json.loads(parts["payload_json"])
        host, agent = self.headers["Host"], self.headers["User-Agent"]
        return Post(body, parts.get("files[0]"), host, time.monotonic(), agent)

    def log_message(self, *details):
        pass


class StandIn:
    """Each name is one webhook. It answers from its `scripts`, and then as it `always` does."""

    def __init__(self, tls=None):
        self.tries, self.scripts, self.always = {}, {}, {}
        self.forums = {}
        """For each webhook that is a forum's, the titles of its threads by their ids."""
        self.closing = threading.Event()
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self.server.stand_in, self.port = self, self.server.server_address[1]
        if tls:
            self.server.socket = tls.wrap_socket(self.server.socket, server_side=True)

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.server.shutdown()
        self.server.server_close()

    def url(self, name, kind="discord"):
        return f"http://127.0.0.1:{self.port}/{kind}/{name}/{SECRET}"

    def add(self, event, name, kind="discord", faction=None, **more):
        url = self.url(name, kind)
        event.do("referee", "add_channel", kind=kind, url=url, faction=faction, **more)

    def taken(self, name):
        return [post for post in self.tries.get(name, []) if post.answer == 200]

    def texts(self, name):
        return [post.text for post in self.taken(name)]

    def events(self, name):
        return [post.body["event"] for post in self.taken(name)]
