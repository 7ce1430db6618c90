"""Measures real servers on loopback, and prints Markdown tables. See docs/performance.md."""

import argparse
import asyncio
import os
import platform
import re
import sys
import time
from pathlib import Path

import psutil

sys.path.append(str(Path(__file__).resolve().parent.parent))

from measuring import (
    figures,
    history,
    land,
    own_maps,
    pages,
    painting,
    seasons,
    servers,
    talks,
    teams,
)
from measuring.clients import PATIENCE, Failed
from measuring.figures import Figures
from measuring.sizes import SIZES

from refereedesk.server.webserver import allow_many_sockets
from tests.support import browsers, programs
from tests.support.weighing import first_page_bytes

OTHER_PARTS = "day", "phones", "pages", "history", "teams", "talks", "land", "maps", "seasons"
DAY, PHONES, PAGES, HISTORY, TEAMS, TALKS, LAND, MAPS, SEASONS = OTHER_PARTS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", choices=list(servers.NEEDS), action="append")
    parser.add_argument(
        "--only",
        choices=[*SIZES, *OTHER_PARTS],
        action="append",
        help="one size, or one of the other tables",
    )
    parser.add_argument("--bells", type=int, choices=range(1, 91), metavar="1..90")
    options = parser.parse_args()
    allow_many_sockets()
    began = time.monotonic()
    print(_hardware())
    for mode in options.mode or servers.NEEDS:
        print(f"\n### {mode.capitalize()} mode\n")
        if missing := servers.missing(mode):
            print(f"Not measured: {' and '.join(missing)} must be installed.")
        else:
            _measure(mode, options.only or [*SIZES, *OTHER_PARTS], options.bells)
    _progress(f"Done in {time.monotonic() - began:.0f} s.")


def _measure(mode: str, parts: list[str], bells: int | None) -> None:
    laptop, columns = mode == "laptop", {}
    for size in (size for name, size in SIZES.items() if name in parts):
        _progress(f"{mode}: {size.title}")
        with servers.started(mode) as server:
            measuring = figures.at_size(server, size, bells or size.bells, laptop)
            columns[size.title] = asyncio.run(measuring)
    if columns:
        print(_table(columns), flush=True)
    if DAY in parts:
        _progress(f"{mode}: 200 turns")
        with servers.started(mode) as server:
            found = asyncio.run(figures.over_a_day(server, laptop))
        print(_table({"Usual": found}), flush=True)
    if PHONES in parts and laptop:
        _progress(f"{mode}: phones")
        print(_table({"Chromium": _on_phones(mode)}), flush=True)
    if PAGES in parts:
        _progress(f"{mode}: every page")
        print(_table({"Usual": pages.usual(mode), "Large": pages.large(mode)}), flush=True)
    if HISTORY in parts:
        _progress(f"{mode}: a long history")
        print(_table({"Turns 20 and 199": history.growth(mode)}), flush=True)
    if TEAMS in parts:
        _progress(f"{mode}: making teams")
        print(_table({"Lobby": teams.seating(mode)}), flush=True)
    if TALKS in parts:
        _progress(f"{mode}: a draft and pacts")
        crowds = {"4 factions": (4, 16), "12 factions": (12, 120)}
        print(_table({t: talks.talking(mode, *size) for t, size in crowds.items()}), flush=True)
    if LAND in parts:
        _progress(f"{mode}: land")
        print(_table({f"{n} factions": land.on_land(mode, n) for n in (6, 12)}), flush=True)
    if MAPS in parts and laptop:
        _progress(f"{mode}: an organiser's own maps")
        print(_table({"Own maps": own_maps.own_maps(mode)}), flush=True)
    if SEASONS in parts:
        _progress(f"{mode}: week-long campaigns")
        print(_table({f"{seasons.CAMPAIGNS} seasons": seasons.idling(mode)}), flush=True)


def _on_phones(mode: str) -> Figures:
    if not programs.find("chromium"):
        return {"Not measured": ("needs Chromium", "")}
    with servers.started(mode) as server, browsers.launched() as chromium:
        size = figures.kilobytes(first_page_bytes(browsers.Devices(chromium), server.sites[0]))
        painted = painting.frame_to_paint(chromium, server.sites[0])
    return {"A Warlord's first page, map included, on the wire": (size, "150 KB")} | painted


def _table(columns: dict[str, Figures]) -> str:
    heads = [head for title in columns for head in (title, "Target")]
    rows = [["", *heads], ["---"] * (len(heads) + 1)]
    for name in next(iter(columns.values())):
        rows.append([name, *(cell for column in columns.values() for cell in column[name])])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _hardware() -> str:
    listing = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", listing.read_text()) if listing.exists() else None
    return (
        f"{named[1] if named else platform.processor()}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GB, {platform.system()}, "
        f"Python {platform.python_version()}. Load before the run: {psutil.getloadavg()[0]:.1f}."
    )


def _progress(text: str) -> None:
    print(f"{time.strftime('%X')} {text}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        main()
    except Failed as failure:
        sys.exit(f"The benchmark stopped: {failure}")
    except TimeoutError:
        sys.exit(f"The benchmark stopped: no answer in {PATIENCE} s. Is the machine busy?")
