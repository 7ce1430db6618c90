"""Pictures and maps for tests, and the map editor as an organiser works it."""

import re
from base64 import b64encode
from io import BytesIO
from itertools import pairwise

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.support.browsers import outside, press
from tests.support.events import Event

GRASS, LAKE = (96, 140, 70), (40, 90, 200)

# Red's homeland is larger, and all the neutral land lies behind it.
LOPSIDED = {
    "name": "Tilted",
    "provinces": [
        {"id": "blue1", "home": "blue", "capitol": True},
        *({"id": f"red{n}", "home": "red", "capitol": n == 3} for n in range(1, 5)),
        *({"id": f"wild{n}"} for n in range(1, 5)),
    ],
    "borders": [
        ["blue1", "red1"],
        *([f"red{n}", f"red{n + 1}"] for n in range(1, 4)),
        *(["red4", f"wild{n}"] for n in range(1, 5)),
    ],
}


def picture(kind="PNG", size=(1200, 800), **options):
    """Grass, with a lake in the top left corner."""
    image = Image.new("RGB", size, GRASS)
    ImageDraw.Draw(image).rectangle((0, 0, size[0] // 8, size[1] // 8), LAKE)
    return saved(image, kind, **options)


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def on_picture(png):
    """`LOPSIDED`, as a map file with this picture in it."""
    ids = (province["id"] for province in LOPSIDED["provinces"])
    points = {id_: [200 + 400 * (n % 3), 150 + 250 * (n // 3)] for n, id_ in enumerate(ids)}
    address = f"data:image/png;base64,{b64encode(png).decode()}"
    drawing = {"width": 1200, "height": 800, "points": points, "picture": address}
    return LOPSIDED | {"drawing": drawing}


def looks_like(pixel, colour):
    return all(abs(a - b) < 16 for a, b in zip(pixel, colour, strict=False))


def upload(page, label, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.wait_for_load_state()
    page.get_by_label(label).set_input_files(file)


def spot(page, across, down):
    """The point of the screen that is these shares of the way over the page's first map."""
    x, y = page.evaluate(
        """([across, down]) => {
            const svg = document.querySelector("svg.map");
            const { width, height } = svg.viewBox.baseVal;
            const point = new DOMPoint(across * width, down * height);
            const { x, y } = point.matrixTransform(svg.getScreenCTM());
            return [x, y];
        }""",
        [across, down],
    )
    return round(x), round(y)


class Editor:
    def __init__(self, page):
        self.page = page
        page.wait_for_url(re.compile("/edit/"))
        self.saved()

    @classmethod
    def on_picture(cls, page, site, content):
        page.goto(f"{outside(site)}/organiser/maps/")
        upload(page, "Upload a picture", "valley.png", content)
        return cls(page)

    def saved(self):
        expect(self.page.locator("#saved")).to_have_text("Saved")

    def tool(self, name):
        self.page.get_by_role("radio", name=name, exact=True).check()

    def place(self, name, across, down):
        self.page.mouse.click(*spot(self.page, across, down))
        self.page.keyboard.insert_text(name)

    def shape(self, name):
        return self.page.locator(f'.province[data-name="{name}"]')

    def middles(self):
        """Each province's point on the screen, by name, once the drawing has caught up."""
        self.saved()
        return dict(
            self.page.locator(".province").evaluate_all(
                """all => all.map((shape) => {
                    const { x, y, width, height } = shape.getBoundingClientRect();
                    return [shape.dataset.name, [x + width / 2, y + height / 2]];
                })"""
            )
        )

    def click(self, *names):
        middles = self.middles()
        for name in names:
            self.page.mouse.click(*middles[name])

    def drag(self, name, onto):
        middles = self.middles()
        self.page.mouse.move(*middles[name])
        self.page.mouse.down()
        self.page.mouse.move(*middles[onto], steps=3)
        self.page.mouse.up()

    def add_faction(self, name, *homeland):
        self.tool("Homelands")
        press(self.page, "Add a faction")
        self.page.get_by_label("Faction’s name").last.fill(name)
        self.click(*homeland)

    def names(self):
        return list(self.middles())

    @property
    def checks(self):
        return self.page.locator("#checks")


VALLEY = [
    ["Ashford", "Briar", "Coldwater", "Dunmoor"],
    ["Elmstead", "Foxhollow", "Greyfen", "Highcrag"],
    ["Ivywood", "Juniper", "Kingsmead", "Larkspur"],
]


def build_the_valley(editor):
    """Twelve provinces in a grid. The Otters hold the west, and the Herons the east."""
    editor.page.get_by_label("The map’s name").fill("The Valley")
    editor.page.get_by_label("Trace outlines from the picture").uncheck()
    for row, names in enumerate(VALLEY):
        for column, name in enumerate(names):
            editor.place(name, 0.17 + 0.23 * column, 0.22 + 0.3 * row)
    editor.tool("Borders")
    columns = list(zip(*VALLEY, strict=True))
    lines = [*VALLEY, *columns]
    editor.click(*(name for line in lines for pair in pairwise(line) for name in pair))
    editor.add_faction("Otters", *columns[0])
    editor.add_faction("Herons", *columns[3])
    editor.tool("Capitols")
    editor.click("Elmstead", "Highcrag")
    editor.saved()


def create_an_event(site, page):
    press(page, "Done")
    page.get_by_role("link", name="Create an event on it").click()
    page.get_by_label("Name", exact=True).fill("The Valley War")
    page.get_by_label("Armies each").fill("1")
    page.get_by_label("Turns").fill("2")
    press(page, "Create the event")
    page.wait_for_url("**/c/*/referee/")
    page.goto(f"{page.url}people/")
    link = page.locator("#seat-referee [href^='/join/']").get_attribute("href")
    war = Event(site, page.url.split("/")[4], {"referee": link.removeprefix("/join/")})
    war.reread_codes()
    return war
