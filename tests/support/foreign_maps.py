"""Map files as other programs write them. Provinces lie in a grid, and are named like "b1"."""

import json
from math import cos, sin, sqrt


def grid(columns, rows):
    return [
        (f"{chr(97 + x % 26) * (1 + x // 26)}{y}", x, y)
        for y in range(rows)
        for x in range(columns)
    ]


def grid_borders(columns, rows):
    cells = grid(columns, rows)
    return {
        frozenset((a, b)) for a, x, y in cells for b, u, v in cells if abs(x - u) + abs(y - v) == 1
    }


def ring(x, y, size=1, points=1):
    """A square. With more points to a side it winds, as its neighbours do."""
    steps = [n / points for n in range(points)]
    unit = [(s, 0) for s in steps] + [(1, s) for s in steps]
    unit += [(1 - a, 1 - b) for a, b in unit]
    flat = [(round(x + a * size, 6), round(y + b * size, 6)) for a, b in [*unit, unit[0]]]
    wind = 0.12 * (points > 1)
    return [
        [round(a + wind * sin(5 * b + a), 5), round(b + wind * cos(4 * a + b), 5)] for a, b in flat
    ]


def feature(*polygons, **properties):
    geometry = {"type": "MultiPolygon", "coordinates": polygons}
    return {"type": "Feature", "properties": properties, "geometry": geometry}


def collection(features):
    return json.dumps({"type": "FeatureCollection", "features": features}, indent=1).encode()


def squares(columns=4, rows=3, points=1):
    return [
        feature([ring(x, 40 + y, points=points)], code=x + 100 * y, name=name, row=f"Row {y}")
        for name, x, y in grid(columns, rows)
    ]


def hexjson(layout="odd-r", columns=3, rows=3):
    hexes = {f"E{x}-{y}": {"n": name, "q": x - 1, "r": y - 1} for name, x, y in grid(columns, rows)}
    return json.dumps({"layout": layout, "hexes": hexes}, indent=1).encode()


def _cells():
    """Two to a province, in two states, and then wild land and the sea."""
    for _, x, y in grid(6, 2):
        province = 1 + x // 2 + 2 * y if x < 4 else 0
        yield x, y, {"province": province, "state": (province + 1) // 2, "biome": 6}, x < 5


def azgaar():
    vertices = [{"p": [100 * x, 100 * y]} for _, x, y in grid(7, 3)]
    cells = [
        said | {"v": [at, at + 1, at + 8, at + 7], "h": 30 if land else 5, "burg": int(at == 3)}
        for x, y, said, land in _cells()
        for at in [x + 7 * y]
    ]
    provinces = [0, *({"i": n, "name": name} for n, name in enumerate(AZGAARS, start=1))]
    states = [
        {"i": 0, "name": "Neutrals"},
        {"i": 1, "name": "Norland", "capital": 1},
        {"i": 2, "name": "Sudria"},
    ]
    pack = {"cells": cells, "vertices": vertices, "provinces": provinces, "states": states}
    return json.dumps({"info": {"mapName": "Mora"}, "pack": pack}, indent=1).encode()


AZGAARS = ["Ash", "Birch", "Cedar", "Dogwood"]


def azgaars_cells():
    return collection(
        [
            feature(
                [ring(x, -y)],
                height=50 if land else -20,
                type="island" if land else "ocean",
                **said,
            )
            for x, y, said, land in _cells()
        ]
    )


def _listed(columns, rows):
    borders = grid_borders(columns, rows)
    for name, x, y in grid(columns, rows):
        near = sorted(other for pair in borders if name in pair for other in pair - {name})
        yield name, 60 + 100 * x + 20 * sqrt(y), 60 + 100 * y, near


def conquest(columns=4, rows=3):
    lines = [
        f"{name},{x:.0f},{y},Realm,{','.join(near)}" for name, x, y, near in _listed(columns, rows)
    ]
    return "\n".join(
        ["[Map]", "image=Realm.bmp", "[Continents]", "Realm=3", "[Territories]", *lines, ""]
    )


def domination(rows=None):
    rows = list(rows or _listed(4, 3))
    number = {name: n for n, (name, *_) in enumerate(rows, start=1)}
    countries = [
        f"{number[name]} {name.replace(' ', '_')} 1 {x:.0f} {y:.0f}" for name, x, y, _ in rows
    ]
    borders = [" ".join(str(number[each]) for each in (name, *near)) for name, _, _, near in rows]
    head = [
        "; A comment",
        "name The Realm",
        "[files]",
        "pic realm.jpg",
        "[continents]",
        "Realm 3 red",
    ]
    return "\n".join([*head, "[countries]", *countries, "[borders]", *borders, ""])


def named_borders(map_file):
    names = {province.id: province.name for province in map_file.provinces}
    return {frozenset((names[one], names[other])) for one, other in map_file.borders}
