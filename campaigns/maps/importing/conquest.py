"""The .map files of Conquest and of Domination: territories as points, with listed borders."""

import re
from collections import defaultdict
from dataclasses import dataclass

import chardet

from campaigns.maps.importing import naming, points
from campaigns.maps.importing.choices import Choices, Imported, Question, Undecided, bad_file
from campaigns.maps.importing.invented_land import invented
from campaigns.maps.schema import MAX_BORDERS, MAX_PROVINCES, Point
from campaigns.rules.words import caseless, counted

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_NUMBER = r"(-?[0-9]{1,6}(?:\.[0-9]{1,9})?)"
_TERRITORY = re.compile(rf"([^,]+),\s*{_NUMBER}\s*,\s*{_NUMBER}\s*,[^,]*(,.*)?")
_COUNTRY = re.compile(rf"([0-9]{{1,6}}) (.+?) [0-9]{{1,6}}(?: {_NUMBER} {_NUMBER})?")

Line = tuple[int, str]


@dataclass(frozen=True)
class Row:
    key: str
    """What its neighbours call it."""
    name: str
    point: Point
    neighbours: list[str]


def read(content: bytes, choices: Choices) -> Imported:
    sections, notes = _sections(content), list[str]()
    rows = _territories(sections) if "territories" in sections else _countries(sections)
    if not 2 <= len(rows) <= MAX_PROVINCES:
        raise bad_file(f"A map has 2 to {MAX_PROVINCES} provinces, and this lists {len(rows)}.")
    provinces, borders = naming.provinces([row.name for row in rows], notes), _borders(rows, notes)
    title = naming.title(_setting(sections, "", "name") or "", choices.title)
    spots = [row.point for row in rows]
    if choices.picture:
        return points.traced(title, provinces, spots, [], choices.picture, notes, borders)
    if (picture := picture_of(content)) and choices.ask:
        text = f"This map is drawn on a picture, {picture[:80]}. Choose it, if you have it."
        raise Undecided(Question(text, picture=True))
    notes.append("With no picture, the land is drawn round the file's points.")
    return invented(title, provinces, spots, borders, notes)


def picture_of(content: bytes) -> str | None:
    """The name of its file, without any folder."""
    sections = _sections(content)
    named = _setting(sections, "map", "image") or _setting(sections, "files", "pic")
    return re.split(r"[/\\]", named)[-1] if named else None


def _sections(content: bytes) -> dict[str, list[Line]]:
    guess = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=len(content) + 1)
    text = content.decode(guess["encoding"] or "cp1252", "replace").strip("\ufeff\x1a")
    if any(each in text for each in "\0\ufffd"):
        raise bad_file("This .map is damaged: some of it is not text.")
    sections: dict[str, list[Line]] = defaultdict(list)
    section = ""
    for number, line in enumerate(map(naming.tidy, re.split("\r\n?|\n", text)), start=1):
        if heading := re.fullmatch(r"\[(\w+)\]", line):
            section = heading[1].lower()
        elif line and not line.startswith(";"):
            sections[section].append((number, line))
    return dict(sections)


def _setting(sections: dict[str, list[Line]], section: str, key: str) -> str | None:
    found = (re.fullmatch(rf"{key}[ =]+(.+)", line, re.I) for _, line in sections.get(section, []))
    return next((each[1] for each in found if each), None)


def _territories(sections: dict[str, list[Line]]) -> list[Row]:
    rows = []
    for number, line in sections["territories"][: MAX_PROVINCES + 1]:
        if not (row := _TERRITORY.fullmatch(line)):
            raise bad_file(f"Line {number} should be a name, x, y, a continent and its neighbours.")
        near = [caseless(each.strip()) for each in (row[4] or "").split(",") if each.strip()]
        rows.append(Row(caseless(row[1].strip()), row[1], (float(row[2]), float(row[3])), near))
    return rows


def _countries(sections: dict[str, list[Line]]) -> list[Row]:
    if "countries" not in sections or "borders" not in sections:
        raise bad_file("This .map lacks its territories or its borders. It may be cut short.")
    near: dict[str, list[str]] = defaultdict(list)
    for _, line in sections["borders"]:
        key, *others = (each.lstrip("0") for each in line.split())
        near[key] += others
    rows = []
    for number, line in sections["countries"][: MAX_PROVINCES + 1]:
        if not (row := _COUNTRY.fullmatch(line)):
            raise bad_file(f"Line {number} should be a number, a name, a continent, x and y.")
        key, point = row[1].lstrip("0"), (float(row[3] or 0), float(row[4] or 0))
        if key not in near:
            raise bad_file(f"{row[2][:80]} has no line under [borders]. The file may be cut short.")
        rows.append(Row(key, row[2].replace("_", " "), point, near[key]))
    return rows


def _borders(rows: list[Row], notes: list[str]) -> set[tuple[int, int]]:
    """Numbered from 1. Of two rows with one name, a neighbour means the one that lists it back."""
    called: dict[str, list[int]] = defaultdict(list)
    for number, row in enumerate(rows, start=1):
        called[row.key].append(number)
    unknown = [
        (row, key) for row in rows for key in dict.fromkeys(row.neighbours) if key not in called
    ]
    strays = naming.some([f"{row.name[:80]} to “{key[:80]}”" for row, key in unknown])
    if len(unknown) > len({key for _, key in unknown}) or len(unknown) > 1 + len(rows) / 20:
        raise bad_file(f"Borders lead to what is not listed: {strays}. The file may be cut short.")
    if unknown:
        notes.append(f"Left out, for leading to nothing that is listed: the border of {strays}.")
    listed = set()
    for number, row in enumerate(rows, start=1):
        for key in called.keys() & row.neighbours:
            mutual = [each for each in called[key] if row.key in rows[each - 1].neighbours]
            listed |= {(number, each) for each in mutual or called[key][:1] if each != number}
    borders = {(min(pair), max(pair)) for pair in listed}
    if len(borders) > MAX_BORDERS - MAX_PROVINCES:
        raise bad_file(f"This lists {len(borders):,} borders, which is too many.")
    if one_way := 2 * len(borders) - len(listed):
        notes.append(f"Listed one way, and now open both ways: {counted(one_way, 'border')}.")
    return borders
