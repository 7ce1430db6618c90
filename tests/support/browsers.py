"""Chromium, under a name that is not localhost, with every page watched for faults."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.support.programs import require
from tests.support.waiting import PATIENCE

HOST = "desk.test"
PHONE, SMALL_PHONE, ONE_HAND = (390, 844), (320, 640), (360, 740)
TABLET, LAPTOP, PROJECTOR = (820, 1180), (1366, 850), (1920, 1080)

# A test can press before a new page's scripts listen. With this, Playwright waits for them.
NO_PRESS_WHILE_LOADING = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { pointer-events: none !important }");
  document.adoptedStyleSheets.push(sheet);
  addEventListener("DOMContentLoaded", () => sheet.replaceSync(""));
}"""

expect.set_options(timeout=PATIENCE * 1000 / 2)


@contextmanager
def launched():
    executable = require("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=executable,
            args=[
                f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
                "--no-proxy-server",
                "--disable-gpu",
            ],
        )
        yield browser
        browser.close()


def outside(site):
    """The site's address as a phone knows it."""
    return site.url.replace("127.0.0.1", HOST)


class Devices:
    """Each page is a device of its own. `faults` holds console errors and foreign requests."""

    def __init__(self, browser):
        self.browser, self.faults, self._contexts, self._tolerated = browser, [], [], []
        self.loads = {}

    def blank(self, size=LAPTOP, **options):
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            **{"has_touch": size[0] < 1000, "reduced_motion": "reduce"} | options,
        )
        context.set_default_timeout(PATIENCE * 1000 / 2)
        context.add_init_script(NO_PRESS_WHILE_LOADING)
        self._contexts.append(context)
        page = context.new_page()
        self.loads[page] = 0
        page.on("load", lambda: self.loads.update({page: self.loads[page] + 1}))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        page.on("request", lambda request: self._check_host(request.url))
        page.on("websocket", lambda socket: self._check_host(socket.url))
        return page

    def organiser(self, site, size=LAPTOP, **options):
        page = self.blank(size, **options)
        page.goto(f"{outside(site)}/join/{site.organiser}")
        return page

    def seat(self, event, seat, page="", size=None, **options):
        """Signed in with the seat's badge, at one of its pages, and if that is live, briefed."""
        usual = {"referee": LAPTOP, "war-room": PROJECTOR, "battle-room": PROJECTOR}
        device = self.blank(size or usual.get(seat, PHONE), **options)
        device.goto(f"{outside(event.site)}/join/{event.codes[seat]}")
        if page:
            device.goto(outside(event.site) + event.address(seat, page))
        return settled(device)

    def tolerate(self, *fragments):
        """For a test that provokes errors: Chromium logs every refusal, such as a "409"."""
        self._tolerated += fragments

    def close(self):
        for context in self._contexts:
            context.close()
        return [f for f in self.faults if not any(fragment in f for fragment in self._tolerated)]

    def _check_host(self, url):
        if urlsplit(url).scheme not in ("data", "blob", "file") and urlsplit(url).hostname != HOST:
            self.faults.append(f"A request to another host: {url}")


def settled(page):
    page.locator("body[data-live], body:not([data-socket])").wait_for(state="attached")
    return page


def without_maps(page):
    """From its next load on, the page paints no map and no shadow, which are slow."""
    page.add_init_script("""{
      const sheet = new CSSStyleSheet();
      sheet.replaceSync("svg.map { display: none !important } * { box-shadow: none !important }");
      document.adoptedStyleSheets.push(sheet);
    }""")
    return page


def press(within, name, exact=True):
    within.get_by_role("button", name=name, exact=exact).click()


def confirm(page):
    press(page.get_by_role("dialog"), "Yes")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
