"""WebKit over WebDriver, and Firefox over WebDriver BiDi. Playwright drives only its own builds.

Each sends all its traffic to the SOCKS proxy on the port that it is given.
"""

import json
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.support.processes import Process, free_port
from tests.support.programs import require
from tests.support.waiting import PATIENCE, eventually

FIREFOX_OFF = """
    app.normandy.enabled app.update.auto browser.newtabpage.enabled browser.region.update.enabled
    browser.safebrowsing.downloads.enabled browser.safebrowsing.malware.enabled
    browser.safebrowsing.phishing.enabled datareporting.healthreport.uploadEnabled
    datareporting.policy.dataSubmissionEnabled datareporting.usage.uploadEnabled
    dom.push.connection.enabled dom.security.https_first extensions.getAddons.cache.enabled
    extensions.systemAddon.update.enabled extensions.update.enabled media.gmp-manager.updateEnabled
    network.captive-portal-service.enabled network.connectivity-service.enabled
    network.proxy.allow_bypass network.proxy.failover_direct toolkit.telemetry.enabled
"""
FIREFOX_PREFERENCES = dict.fromkeys(FIREFOX_OFF.split(), False) | {
    "browser.region.network.url": "",
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.type": 1,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
# Asked together with an element's place, since a page that is being left has loaded too.
LOADED = "document.readyState === 'complete' && document.fonts.status === 'loaded'"
CENTRE = """(element => {
  element.scrollIntoView({ block: "center" });
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return element.contains(document.elementFromPoint(x, y)) && { x, y };
})"""


class CommandFailed(Exception):
    pass


class Browser:
    """What the tests do with the current tab."""

    def wait_for(self, expression):
        def value():
            with suppress(CommandFailed):  # The page is changing, or lacks the element as yet.
                return self.evaluate(expression)

        return eventually(value, expression)

    def has(self, selector):
        self.wait_for(f"{find(selector)} !== null")

    def shows(self, selector, text=""):
        element = find(selector)
        self.wait_for(f"{element}.offsetHeight && {element}.innerText.includes({json.dumps(text)})")

    def click(self, selector):
        """With the mouse, once the element stands still and would take it."""
        points = [None]

        def still():
            points.append(self.wait_for(f"{LOADED} && {CENTRE}({find(selector)})"))
            return points[-1] == points[-2]

        eventually(still, f"{selector} to stand still")
        steps = [
            {"type": "pointerMove", **points[-1]},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.perform([{"type": "pointer", "id": "mouse", "actions": steps}])


def find(selector):
    return f"document.querySelector({json.dumps(selector)})"


class WebKit(Browser):
    def __init__(self, http, capabilities):
        self.http, self.session = http, ""
        self.session = self.send("", capabilities={"alwaysMatch": capabilities})["sessionId"]

    def send(self, command, method="POST", **body):
        path = "/".join(filter(None, ["session", self.session, command]))
        answer = self.http.request(method, path, json=body if method == "POST" else None)
        if answer.is_error:
            raise CommandFailed(answer.text)
        return answer.json()["value"]

    def new_tab(self):
        """A window, because the driver hangs on a click in one of MiniBrowser's tabs."""
        return self.switch_to(self.send("window/new", type="window")["handle"])

    def switch_to(self, tab):
        self.send("window", handle=tab)
        return tab

    def goto(self, url):
        self.send("url", url=url)

    def evaluate(self, expression):
        return self.send("execute/sync", script=f"return {expression}", args=[])

    def perform(self, actions):
        self.send("actions", actions=actions)


class Firefox(Browser):
    def __init__(self, line):
        self.line, self.sent, self.tab = line, 0, None
        self.send("session.new", capabilities={})

    def send(self, method, **params):
        self.sent += 1
        self.line.send(json.dumps({"id": self.sent, "method": method, "params": params}))
        answer = json.loads(self.line.recv(PATIENCE))
        if answer["type"] == "error" or answer["result"].get("type") == "exception":
            raise CommandFailed(answer)
        return answer["result"]

    def new_tab(self):
        return self.switch_to(self.send("browsingContext.create", type="tab")["context"])

    def switch_to(self, tab):
        self.send("browsingContext.activate", context=tab)
        self.tab = tab
        return tab

    def goto(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        answer = self.send("script.evaluate", target={"context": self.tab}, **script)
        return json.loads(answer["result"]["value"])

    def perform(self, actions):
        self.send("input.performActions", context=self.tab, actions=actions)


def _start(stack, folder, command, **env):
    log = folder / f"{Path(command[0]).name}.log"
    process = Process(command, log, {"HOME": str(folder), **env}).start()
    stack.callback(process.stop)
    return process


@contextmanager
def webkit(folder, proxy):
    """MiniBrowser makes no requests but the page's."""
    arguments = ["--automation", f"--proxy=socks5://127.0.0.1:{proxy}"]
    options = {"binary": require("MiniBrowser"), "args": arguments}
    driver, xvfb, port = require("WebKitWebDriver"), require("Xvfb"), free_port()
    with ExitStack() as stack:
        screen = _start(stack, folder, [xvfb, "-displayfd", 1, "-nolisten", "tcp"])
        display = screen.wait_for(r"(?m)^(\d+)\n")[1]
        env = {"DISPLAY": f":{display}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        _start(stack, folder, [driver, f"--port={port}"], **env)
        http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)
        stack.enter_context(http)

        def listening():
            with suppress(httpx.ConnectError):
                return http.get("status")

        eventually(listening)
        browser = WebKit(http, {"webkitgtk:browserOptions": options})
        stack.callback(browser.send, "", "DELETE")
        yield browser


@contextmanager
def firefox(folder, proxy):
    program, preferences = require("firefox-esr"), {"network.proxy.socks_port": proxy}
    lines = (json.dumps(pair)[1:-1] for pair in (FIREFOX_PREFERENCES | preferences).items())
    (folder / "user.js").write_text("".join(f"user_pref({line});\n" for line in lines))
    command = [program, "--headless", "--profile", folder, "--remote-debugging-port", 0]
    with ExitStack() as stack:
        # Without this, a release build ignores the preference that stops remote settings.
        process = _start(stack, folder, command, MOZ_REMOTE_SETTINGS_DEVTOOLS="1")
        address = process.wait_for(r"BiDi listening on (ws://\S+)\n")[1]
        yield Firefox(stack.enter_context(connect(f"{address}/session", proxy=None, max_size=None)))
