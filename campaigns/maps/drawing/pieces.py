"""The shapes of garrisons, forts, fog and retreats. A page's script copies them from `stencils`."""

from campaigns.maps.drawing.colours import INK, WHITE
from campaigns.maps.drawing.ornaments import PAPER
from campaigns.maps.drawing.svg import tag, text

IRON, SLATE, STONE = "#33363b", "#55666f", "#8b9099"

# Whatever stands in a muster box keeps within 62 by 40 round the origin, as a banner does.
SHIELD = "M-17-13Q-8-13 0-17Q8-13 17-13V2Q16 13 0 18Q-16 13-17 2Z"
HORNS = "M-16 5Q-35 0-27-18Q-25-7-16-7ZM16 5Q35 0 27-18Q25-7 16-7Z"
CLOUD = "M-22 8C-31 8-31-4-21-3C-22-12-11-14-7-8C-4-19 12-18 13-7C19-11 25-6 23-2C31-2 30 8 22 8Z"
CLOUD_LINES = "M-7-8Q-4-4-7-1M13-7Q10-4 11-1M-19 12.5H3M9 12.5H20M-9 17H12"
CHEVRON = "M-5-9L4 0L-5 9"
WHITE_FLAG = "M-5 9V-9Q-1-10.5 2-8.5T8-8V1Q5 2.5 2 .5T-5 0"
INWARD, OUTWARD = "M-6-18.5H6L0-9.5Z", "M-6.5-11.5H6.5L0-21Z"
SIGNS = ("march-arrives", "march-leaves", "retreat-arrives", "retreat-leaves")


def stencils() -> str:
    shapes = {
        "garrison": garrison(0),
        "cloud": cloud(),
        "chevron": chevron(),
        "rampart": rampart("", ""),
    }
    shapes |= {kind: sign(kind) for kind in SIGNS}
    return "".join(tag("g", shape, data_stencil=name) for name, shape in shapes.items())


def horned_shield() -> str:
    """Of iron, which no faction's colour or emblem can be taken for."""
    return (
        tag("path", d=HORNS, class_="horns", fill=PAPER, stroke=INK, stroke_width=2)
        + tag("path", d=SHIELD, fill=INK, stroke=INK, stroke_width=5)
        + tag("path", d=SHIELD, class_="iron", fill=IRON, stroke=PAPER, stroke_width=1.6)
    )


def garrison(points: int) -> str:
    return tag(
        "g",
        horned_shield(),
        text(
            str(points),
            y=8.5,
            fill=WHITE,
            textLength=26 if points > 9 else None,
            lengthAdjust="spacingAndGlyphs",
        ),
        class_="horned",
        font_size=32,
    )


def rampart(outline: str, clip: str) -> str:
    """Battlements inside that path. `clip` is an id that nothing else in the document has."""
    courses = (
        (INK, 29, "11 7", 1.5),
        (INK, 19, None, None),
        (STONE, 26, "8 10", None),
        (STONE, 16, None, None),
        (INK, 4, None, None),
    )
    wall = (
        tag(
            "path",
            d=outline,
            stroke=ink,
            stroke_width=width,
            stroke_dasharray=dashes,
            stroke_dashoffset=offset,
        )
        for ink, width, dashes, offset in courses
    )
    return tag(
        "g",
        tag("clipPath", tag("path", d=outline), id=clip or None),
        tag("g", *wall, clip_path=f"url(#{clip})" if clip else None),
        class_="rampart",
        fill="none",
        stroke_linecap="butt",
    )


def cloud() -> str:
    return tag(
        "g",
        tag("path", d=CLOUD, fill=WHITE, fill_opacity=0.72),
        tag("path", d=CLOUD_LINES, fill="none"),
        class_="cloud",
        stroke=SLATE,
        stroke_opacity=0.75,
        stroke_width=1.3,
    )


def chevron() -> str:
    """One step of a retreat, pointing right, in the current colour."""
    strokes = (INK, 11), (WHITE, 7.5), ("currentColor", 4.5)
    lines = (tag("path", d=CHEVRON, stroke=ink, stroke_width=width) for ink, width in strokes)
    return tag("g", *lines, fill="none")


def sign(kind: str) -> str:
    """One of `SIGNS`, in the current colour. It points four ways, and so tells of none."""
    head = INWARD if kind.endswith("arrives") else OUTWARD
    heads = (tag("path", d=head, transform=f"rotate({turn})") for turn in (45, 135, 225, 315))
    middle = (
        tag("path", d=WHITE_FLAG, fill=WHITE, stroke_width=2.2, transform="scale(.85)")
        if kind.startswith("retreat")
        else tag("circle", r=6)
    )
    ground = tag(
        "rect",
        x=-19,
        y=-18.5,
        width=38,
        height=37,
        rx=8,
        class_="field",
        fill=PAPER,
        stroke_width=2,
    )
    return tag("g", ground, *heads, middle, fill="currentColor", stroke=INK, stroke_width=1.2)
