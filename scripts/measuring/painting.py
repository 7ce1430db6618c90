"""How long a phone takes to show a bell once its frame has come."""

from statistics import median
from typing import Any

from measuring.figures import Figures
from tests.support import browsers

BELLS, SLOWED = 10, 4
SEATS = {"A Warlord's": "elves-1", "An Overlord's": "elves-overlord"}

# A message that is posted from an animation frame is handled just after that frame's paint.
_TIMER = """{
  window.paints = [];
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        if (!data.startsWith('{"html"')) return;
        const [came, { port1, port2 }] = [performance.now(), new MessageChannel()];
        port1.onmessage = () => window.paints.push(performance.now() - came);
        requestAnimationFrame(() => port2.postMessage(""));
      });
    }
  };
}"""


def frame_to_paint(chromium: Any, site: Any) -> Figures:
    return {
        f"{whose} phone, frame to paint, median (slowest)": (_timed(chromium, site, seat), "100 ms")
        for whose, seat in SEATS.items()
    }


def _timed(chromium: Any, site: Any, seat: str) -> str:
    war, devices, times = site.create(turns=BELLS + 1), browsers.Devices(chromium), []
    war.do("referee", "start")
    phone = devices.blank(browsers.PHONE, reduced_motion="no-preference")
    phone.add_init_script(_TIMER)
    phone.goto(f"{browsers.outside(site)}/join/{war.codes[seat]}")
    session = browsers.settled(phone).context.new_cdp_session(phone)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    for turn in range(1, BELLS + 1):
        _march(war, turn)
        phone.wait_for_timeout(1000)
        phone.evaluate("window.paints = []")
        war.ring()
        phone.wait_for_function("() => window.paints.length")
        times.append(phone.evaluate("window.paints[0]"))
    devices.close()
    return f"{median(times):.0f} ms ({max(times):.0f})"


def _march(war: Any, turn: int) -> None:
    b = war.briefing()
    for table in b["tables"]:
        war.do("referee", "declare_table", army=table["armies"][0], choice="truce")
    for army, here in b["positions"].items():
        ways = [end for pair in b["map"]["borders"] if here in pair for end in pair if end != here]
        war.do(army, "order", turn=turn, command="capture_move", to=ways[turn % len(ways)])
