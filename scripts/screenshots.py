"""Retakes the pictures in docs/. Run it as `python -m scripts.screenshots`, with Chromium."""

import io
import tempfile
from pathlib import Path
from typing import cast

from PIL import Image
from playwright.sync_api import Page

from tests.support import browsers, games, scenes
from tests.support.drawn_maps import NAMES, drawn_map
from tests.support.events import Site
from tests.support.maps import Editor
from tests.support.processes import Serve

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
PICTURES = {
    "war-room": ("war-room", "", browsers.PROJECTOR),
    "battle-room": ("battle-room", "", browsers.PROJECTOR),
    "desk": ("referee", "", browsers.LAPTOP),
    "battle-desk": ("referee", "battle/", browsers.PHONE),
    "overlord": ("dwarves-overlord", "", browsers.PHONE),
    "warlord": ("elves-2", "", browsers.PHONE),
}


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as data, browsers.launched() as browser:
        server = Serve(data).start()
        try:
            event, devices = scenes.mid_game(server.site), browsers.Devices(browser)
            for name, (seat, path, size) in PICTURES.items():
                page = devices.seat(event, seat, path, size)
                if name == "warlord":
                    page.locator("label.command", has_text="then march").click()
                    page.locator(".destinations label", has_text="Calix").click()
                if name == "overlord":
                    page.locator("war-map[data-ready]").wait_for()
                    page.locator(".army-chips button").last.click()
                save(page, FOLDER / f"{name}.webp")
            save(devices.seat(scenes.lobby(server.site), "war-room"), FOLDER / "lobby.webp")
            save(house_duel(devices, server.site), FOLDER / "house-duel.webp")
            save(tracing(devices, server.site), FOLDER / "tracing.webp")
        finally:
            server.stop()


def house_duel(devices: browsers.Devices, site: Site) -> Page:
    """Begins games until one opens with an attack that the hand can meet."""
    while True:
        page: Page = games.practice_page(
            devices, site, "warrior-duels-house", "bots", size=(820, 760)
        )
        page.locator("#wh-offer-john-chandos").click()
        page.locator("#wh-dock.mine").wait_for()
        if (defences := page.locator(".wh-held.ready.defence label")).count():
            defences.first.click()
            return page
        page.close()


def tracing(devices: browsers.Devices, site: Site) -> Page:
    drawn, page = drawn_map(3, count=14, names=[""]), devices.organiser(site)
    editor = Editor.on_picture(page, site, drawn.jpeg)
    westmost = sorted(drawn.clicks.values())[:8]
    for name, (x, y) in zip(NAMES, westmost, strict=True):
        editor.place(name, x / 1400, y / 1000)
    editor.saved()
    return cast(Page, page)


def save(page: Page, path: Path) -> None:
    page.wait_for_function(
        "() => [...document.querySelectorAll('war-map')].every((map) => 'ready' in map.dataset)"
    )
    page.evaluate("scrollTo(0, 0); document.fonts.ready")
    Image.open(io.BytesIO(page.screenshot())).save(path, quality=85)
    page.close()
    print(path)


if __name__ == "__main__":
    main()
