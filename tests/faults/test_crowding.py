"""One phone cannot crowd out another. The server may not grow by more than `ROOM`."""

import asyncio
import json
import resource
import socket
import sys
from collections import Counter
from contextlib import ExitStack

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from battles.practice import gate as practice
from refereedesk.backups import envelope
from refereedesk.server.webserver import allow_many_sockets
from refereedesk.web import access, guesses
from refereedesk.web.live import admission
from tests.conftest import OFFLINE
from tests.support.backup_files import unseal
from tests.support.events import bearer, post_form
from tests.support.ledger import rows, stored
from tests.support.processes import Serve
from tests.support.waiting import eventually

ROOM = 300 * 2**20
"""Threads' stacks count too."""
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The cap needs prlimit.")


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    allow_many_sockets()
    server = Serve(tmp_path_factory.mktemp("capped"), env=OFFLINE).start()
    most = psutil.Process(server.process.pid).memory_info().data + ROOM
    resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (most, most))
    yield server
    server.stop()
    assert "Traceback" not in server.output(), server.output()


async def status_of(server, code, action=None, source="127.0.0.1"):
    body = json.dumps(action).encode() if action else b""
    route = "POST /api/actions" if action else "GET /api/briefing"
    head = f"{route} HTTP/1.0\r\nHost: a\r\nAuthorization: Bearer {code}"
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port, local_addr=(source, 0))
    writer.write(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body)
    status = int((await reader.read()).split()[1])
    writer.close()
    return status


def test_a_flood_from_one_seat_is_refused_and_the_others_are_stored(capped):
    war, other = capped.site.small_war(), capped.site.small_war()
    war.briefing("red-1")

    def order(event, seat, number):
        action = {"id": str(number), "type": "order", "turn": 1, "command": "capture"}
        return status_of(capped, event.codes[seat], action)

    async def flood():
        flooding = [order(war, "red-1", number) for number in range(2000)]
        return await asyncio.gather(*flooding, order(war, "blue-1", 0), order(other, "red-1", 0))

    *flooded, rival, elsewhere = asyncio.run(flood())
    assert (set(flooded), rival, elsewhere) == ({200, 429}, 200, 200)
    assert stored(capped, war)["entries"] == 4 + Counter(flooded)[200] + 1


def test_neither_one_code_nor_a_visitor_can_take_all_the_sockets(capped):
    war, origin = capped.site.small_war(), capped.site.url.replace("http", "ws")
    table = post_form(capped.site.client(), "/practice/", data={"game": "generals"})

    with ExitStack() as lines:

        def opened(path, headers, tries):
            for number in range(tries):
                try:
                    lines.enter_context(
                        connect(origin + path, additional_headers=headers, proxy=None)
                    )
                except InvalidStatus:
                    return number
            return tries

        assert opened("/ws/briefing", bearer(war.codes["red-1"]), 99) == admission.FOR_ONE_SEAT
        at_a_table = f"/ws{table.headers['Location']}"
        assert opened(at_a_table, {"Origin": capped.site.url}, 99) == admission.FOR_ONE_TABLE
        assert opened("/ws/briefing", bearer(war.codes["referee"]), 1) == 1
    with ExitStack() as lines:
        eventually(lambda: opened("/ws/briefing", bearer(war.codes["red-1"]), 1), "a place")


def test_a_visitor_cannot_take_all_the_practice_tables(capped):
    def open_one(browser):
        return post_form(browser, "/practice/", data={"game": "generals"}).headers["Location"]

    def count():
        return rows(capped, "SELECT count(*) FROM battles_practicetable")[0][0]

    one, before = capped.site.client(), count()
    for _ in range(8):
        open_one(one)
    assert count() == before + practice.MOST_FROM_A_DEVICE
    for _ in range(practice.MOST_FROM_AN_ADDRESS + 5):
        one.cookies.delete("practice-device")
        newest = open_one(one)
    assert (count(), one.get(newest).status_code) == (practice.MOST_FROM_AN_ADDRESS, 200)


@pytest.mark.parametrize(
    ("path", "size"), [("/api/actions", 600), ("/organiser/restore/", 5), ("/api/campaigns", 5)]
)
def test_a_large_body_from_a_stranger_is_refused_before_it_is_sent(capped, path, size):
    with socket.create_connection(("127.0.0.1", capped.port), timeout=60) as line:
        line.sendall(
            f"POST {path} HTTP/1.1\r\nHost: a\r\nContent-Length: {size << 20}\r\n\r\n".encode()
        )
        answer = line.recv(4096)
    assert (answer.split()[1], b"too_large" in answer) == (b"413", True)


def test_so_is_one_that_names_no_length(capped):
    pieces = (b" " * 2**20 for _ in range(3))
    assert capped.site.http.post("/api/lobby", content=pieces).status_code == 413


def test_a_vote_that_is_repeated_is_answered_and_not_stored(capped):
    war = capped.site.small_war(rules={"coup": True})
    war.ring(red_1="ford", blue_1="ford")
    for kind, vote in ("declare", {"choice": "truce"}), ("back_coup", {"army": "red-2"}):
        war.do("red-1", kind, **vote)
        once = stored(capped, war)
        assert [war.do("red-1", kind, **vote)["type"] for _ in range(3)] == [kind] * 3
        assert stored(capped, war) == once
    assert war.refused("red-1", "declare", choice="truce", round=9) == (409, "stale_battle")


def test_guesses_past_the_limit_take_turns_and_a_right_code_still_works(capped):
    war, guesser = capped.site.small_war(), "127.0.0.2"

    async def guess():
        tries = range(access.WRONG_GUESSES_PER_MINUTE + 2 * guesses.AT_ONCE)
        began = asyncio.get_running_loop().time()
        wrong = await asyncio.gather(*(status_of(capped, "A" * 10, source=guesser) for _ in tries))
        right = await status_of(capped, war.codes["red-2"], source=guesser)
        return set(wrong), right, asyncio.get_running_loop().time() - began

    wrong, right, seconds = asyncio.run(guess())
    assert (wrong, right) == ({401, 429}, 200)
    assert seconds >= guesses.SECONDS_FOR_A_WRONG_ONE


def test_a_backup_far_larger_than_an_upload_restores_from_the_page(capped):
    war = capped.site.small_war()
    label, contents = unseal(war.page("referee", "backup/now").content)
    backup = json.loads(contents)
    first = backup["journal"][0] | {"action_id": "", "body": {"padding": list(range(4000))}}
    backup["journal"] += [first | {"number": number} for number in range(5, 2001)]
    backup["state"]["entries"] = 2000
    text = json.dumps(backup).encode()
    assert len(text) > 40 * 2**20
    organiser = capped.site.client(capped.site.organiser)
    post_form(organiser, f"/organiser/{war.id}/delete/")
    upload = {"file": ("war.refereedesk", envelope.seal(label, [text]))}
    assert post_form(organiser, "/organiser/restore/", files=upload).status_code == 302
    assert stored(capped, war)["entries"] == 2001
