"""The least that a bell could take: a bare `websockets` server that sends ready-made frames."""

import asyncio
import multiprocessing
import time
from multiprocessing.connection import Connection

from websockets.asyncio.server import ServerConnection, serve

from measuring.clients import Screen, sleep_until

NOTICE = 0.1


async def bells(payloads: list[list[str]]) -> list[float]:
    """`payloads` has, for each bell, every screen's frame. Gives each bell's seconds."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_run, args=[theirs, payloads], daemon=True)
    process.start()
    theirs.close()
    try:
        port = await asyncio.to_thread(ours.recv)
        screens = [Screen(f"ws://127.0.0.1:{port}/{n}", {}) for n in range(len(payloads[0]))]
        for screen in screens:
            await screen.open()
        seconds = []
        for _ in payloads:
            deadline = time.time() + NOTICE
            ours.send(deadline)
            seconds.append(max([(await screen.shows()).at for screen in screens]) - deadline)
            for screen in screens:
                screen.frames.clear()
        await asyncio.gather(*(screen.close() for screen in screens))
        return seconds
    finally:
        process.kill()
        process.join()


def _run(deadlines: Connection, payloads: list[list[str]]) -> None:
    asyncio.run(_serve(deadlines, payloads))


async def _serve(deadlines: Connection, payloads: list[list[str]]) -> None:
    lines: dict[int, ServerConnection] = {}

    async def hold(line: ServerConnection) -> None:
        assert line.request is not None
        lines[int(line.request.path.lstrip("/"))] = line
        await line.wait_closed()

    async with serve(hold, "127.0.0.1", 0, ping_interval=None) as server:
        deadlines.send(next(iter(server.sockets)).getsockname()[1])
        for frames in payloads:
            await sleep_until(await asyncio.to_thread(deadlines.recv))
            for number, frame in enumerate(frames):
                await lines[number].send(frame)
        await server.serve_forever()
