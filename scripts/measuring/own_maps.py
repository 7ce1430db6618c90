"""Tracing, importing and placing homelands, by the editor's own requests and by the command."""

import json
import re
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

from measuring import servers
from measuring.figures import Figures
from tests.support import foreign_maps
from tests.support.drawn_maps import drawn_map
from tests.support.events import post_form
from tests.support.processes import manage

MAPS = "/organiser/maps/"


class Editor:
    def __init__(self, client: Any, way: str, content: bytes) -> None:
        self.client = client
        self.address = MAPS + post_form(client, f"{MAPS}new/{way}", content=content).json()["key"]
        page = client.get(f"{self.address}/edit/").text
        self.draft = json.loads(re.findall(r'id="editor-start"[^>]*>(.*?)</script>', page)[0])[
            "draft"
        ]

    def post(self, page: str, body: object) -> Any:
        return post_form(self.client, f"{self.address}/{page}", json=body).raise_for_status().json()

    def click(self, points: dict[str, list[float]]) -> None:
        for name, point in points.items():
            id_ = f"p{len(self.draft['provinces'])}"
            self.draft["provinces"].append({"id": id_, "name": name})
            self.draft["tracing"]["provinces"][id_] = [point]
        self.post("save", {"draft": self.draft, "revision": 1, "window": "benchmark"})

    def place_homelands(self) -> None:
        step: dict[str, Any] = {"search": {"wish": {"factions": 4}}, "placed": None}
        while not step["placed"]:
            step = self.post("homelands", step["search"])


def own_maps(mode: str) -> Figures:
    drawn = drawn_map(99, count=60, width=2400)
    vast = foreign_maps.collection(foreign_maps.squares(25, 20, points=50))
    points = [(name, [x * 1400 / 2400, y * 1400 / 2400]) for name, (x, y) in drawn.clicks.items()]
    with servers.started(mode) as server:
        client, began = server.sites[0].client(server.sites[0].organiser), time.perf_counter()
        editor = Editor(client, "from-picture", drawn.jpeg)
        editor.click(dict(points[:55]))
        traced = time.perf_counter() - began
        click = median(_seconds(editor.click, dict([each])) for each in points[55:])
        placed, imported = (
            _seconds(editor.place_homelands),
            _seconds(Editor, client, "from-file", vast),
        )
    with tempfile.TemporaryDirectory() as folder:
        picture, clicks, shapes = (Path(folder, name) for name in ("a.jpg", "a.json", "b.json"))
        picture.write_bytes(drawn.jpeg)
        clicks.write_text(json.dumps({"provinces": drawn.clicks}))
        shapes.write_bytes(vast)
        tracing = picture, "--points", clicks
        commands = [
            _seconds(_run, *each) for each in (tracing, [shapes], (*tracing, "--factions", 4))
        ]
    return {
        "A 2,400 px picture of 60 territories, from its upload": (f"{traced:.1f} s", "3 s"),
        "By `import_map`": (f"{commands[0]:.1f} s", "3 s"),
        "A further click, median": (f"{click:.2f} s", "0.5 s"),
        "500 provinces of 200 points, until the editor's page": (f"{imported:.1f} s", "5 s"),
        "Those by `import_map`": (f"{commands[1]:.1f} s", "5 s"),
        "Homelands for 4 on 60 provinces": (f"{placed:.1f} s", "20 s"),
        "By `import_map`, with the tracing and the report": (f"{commands[2]:.1f} s", "20 s"),
    }


def _run(*arguments: object) -> None:
    manage("import_map", *arguments).check_returncode()


def _seconds(job: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    job(*arguments)
    return time.perf_counter() - began
