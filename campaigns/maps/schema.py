"""The form of a map file. `reading` checks that its parts agree with each other."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    StringConstraints,
    ValidationInfo,
    field_serializer,
    field_validator,
    model_validator,
)

from campaigns.limits import MAX_BONUS, MAX_FACTIONS, ProvinceNote
from campaigns.maps.heraldry import COLOURS, EMBLEMS, PATTERNS
from campaigns.rules.board import Board, Province

FORMAT = 3
MAX_PROVINCES = 500
MAX_BORDERS = 5000
MAX_NAME = 80
SHEET = 1400, 1000
"""The bundled map's."""
MAX_ID = 64
MAX_VALUE = 99
MOST_POINTS = 1000
"""In one outline."""
COLOUR = r"^#[0-9a-fA-F]{6}$"


def _printable(name: str) -> str:
    if any(unicodedata.category(letter) in {"Cc", "Cs"} for letter in name):
        raise ValueError("a name cannot hold line breaks or control characters")
    return name


def _embedded(address: str) -> str:
    if not re.fullmatch(r"data:image/(png|jpeg|webp);base64,[A-Za-z0-9+/=]*", address):
        raise ValueError("a picture is a PNG, JPEG or WebP, written as a base64 data: address")
    return address


def _one_of(choices: Mapping[str, str]) -> AfterValidator:
    def check(value: str) -> str:
        if value not in choices:
            raise ValueError(f"choose one of {', '.join(choices)}")
        return value

    return AfterValidator(check)


Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]+$", max_length=MAX_ID)]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME),
    AfterValidator(_printable),
]
Colour = Annotated[str, StringConstraints(pattern=COLOUR, to_lower=True)]
Emblem = Annotated[str, _one_of(EMBLEMS)]
Coordinate = Annotated[float, Field(ge=-1000, le=20_000, allow_inf_nan=False)]
Length = Annotated[float, Field(ge=0.1, le=20_000, allow_inf_nan=False)]
Point = tuple[Coordinate, Coordinate]
Spot = tuple[Coordinate, Coordinate, Length]
"""Centre and size."""
Box = tuple[Coordinate, Coordinate, Length, Length]
"""Left, top, width and height."""
Outline = Annotated[tuple[Point, ...], Field(min_length=3, max_length=MOST_POINTS)]
Feature = Literal[
    "mountain", "hill", "pine", "oak", "grass", "marsh", "dune", "wave", "ship", "serpent"
]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Named(Part):
    id: Id
    name: Name

    @model_validator(mode="before")
    @classmethod
    def _name_defaults_to_id(cls, data: Any) -> Any:
        if isinstance(data, dict) and data.get("name") is None:
            return {**data, "name": data.get("id")}
        return data


class Faction(Named):
    colour: Colour
    emblem: Emblem
    pattern: Annotated[str, _one_of(PATTERNS)]


class MapProvince(Named):
    home: Id | None = None
    capitol: StrictBool = False
    # Older formats lack these fields, and a map that does not use them is still written in those.
    value: int = Field(1, ge=0, le=MAX_VALUE, strict=True, exclude_if=lambda value: value == 1)
    note: ProvinceNote = Field("", exclude_if=lambda note: not note)
    bonus: int = Field(0, ge=0, le=MAX_BONUS, strict=True, exclude_if=lambda bonus: not bonus)


class Place(Part):
    """A province as drawn. Neighbours' outlines repeat the same points along their border."""

    outline: Outline
    label: Box
    muster: Box
    """Where banners stand."""
    seal: Spot
    """Where the homeland's emblem or the Capitol's castle stands."""
    exclaves: tuple[Outline, ...] = Field((), max_length=1000, exclude_if=lambda rings: not rings)
    """The outlines of its other parts, and of its holes, which run the other way round."""

    @property
    def rings(self) -> tuple[Outline, ...]:
        return self.outline, *self.exclaves


class Drawing(Part):
    """Each province is a shape in `places`, or else just a position in `points`."""

    width: Length
    height: Length
    places: dict[Id, Place] = Field(default={}, max_length=MAX_PROVINCES)
    points: dict[Id, Point] = Field(default={}, max_length=MAX_PROVINCES)
    scenery: tuple[tuple[Feature, Coordinate, Coordinate, Length], ...] = Field(
        default=(), max_length=20_000
    )
    islets: tuple[Outline, ...] = Field(default=(), max_length=200)
    compass: Spot | None = None
    cartouche: Box | None = None
    caption: Name | None = None
    picture: Annotated[str, AfterValidator(_embedded)] | None = None
    """It fills the sheet, in place of the sea."""
    lettering: StrictBool = Field(True, exclude_if=lambda shown: shown)
    """False where the picture has the provinces' names itself."""

    @property
    def is_traced(self) -> bool:
        """Its shapes are those of its picture, which shows through them."""
        return bool(self.picture and self.places)

    @property
    def has_own_names(self) -> bool:
        """In its picture, whose ink must then stay dark under every colour."""
        return self.is_traced and not self.lettering

    @property
    def needs_format_3(self) -> bool:
        return not self.lettering or any(place.exclaves for place in self.places.values())


class MapFile(Part):
    format: Literal[1, 2, 3] = 1
    """Any is read. It is written as the oldest that can hold the map."""
    name: Name = "Unnamed map"
    provinces: tuple[MapProvince, ...] = Field(min_length=1, max_length=MAX_PROVINCES)
    factions: tuple[Faction, ...] = Field(
        default=(), max_length=MAX_FACTIONS, validate_default=True
    )
    borders: tuple[tuple[Id, Id], ...] = Field(max_length=MAX_BORDERS)
    leave_out: dict[int, tuple[Id, ...]] = Field(default={}, max_length=MAX_FACTIONS)
    """For a number of factions in play, the ones to leave out for the fairest game."""
    drawing: Drawing | None = None

    @field_validator("format")
    @classmethod
    def _forget_format(cls, _: int) -> int:
        """Maps that differ only in the format that they came in are equal."""
        return 1

    @field_serializer("format")
    def _write_format(self, _: int) -> Literal[1, 2, 3]:
        return self.oldest_format()

    @field_validator("factions", mode="before")
    @classmethod
    def _fill_in_factions(cls, listed: Any, info: ValidationInfo) -> Any:
        if listed in (None, (), []):
            homes = dict.fromkeys(p.home for p in info.data.get("provinces", ()) if p.home)
            listed = [{"id": home} for home in homes]
        if not isinstance(listed, list | tuple):
            return listed
        if len(listed) > MAX_FACTIONS:
            raise ValueError(f"there are {len(listed)} factions, and the limit is {MAX_FACTIONS}")
        dressed = iter(_with_heraldry(item for item in listed if isinstance(item, dict)))
        return [next(dressed) if isinstance(item, dict) else item for item in listed]

    def oldest_format(self) -> Literal[1, 2, 3]:
        noted = any(province.note or province.bonus for province in self.provinces)
        if noted or (self.drawing and self.drawing.needs_format_3):
            return 3
        return 2 if any(province.value != 1 for province in self.provinces) else 1

    def board(self) -> Board:
        provinces = (Province(p.id, p.home, p.capitol, p.value, p.bonus) for p in self.provinces)
        return Board.of(provinces, self.borders)

    def with_picture(self, address: str | None) -> Self:
        drawing = self.drawing and self.drawing.model_copy(update={"picture": address})
        return self.model_copy(update={"drawing": drawing})

    def fairest(self, count: int) -> list[str]:
        """The ids of the `count` factions that give the fairest game, as far as the map says."""
        absent = self.leave_out.get(count, ())
        return [faction.id for faction in self.factions if faction.id not in absent][:count]


def _with_heraldry(listed: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    factions = [dict(faction) for faction in listed]
    for faction in factions:
        if colour := COLOURS.get(str(faction.get("id")).lower()):
            faction.setdefault("colour", colour)
    for key, choices in ("colour", COLOURS.values()), ("emblem", EMBLEMS), ("pattern", PATTERNS):
        taken = [faction.get(key) for faction in factions]
        free = (choice for choice in choices if choice not in taken)
        for faction in factions:
            if key not in faction:
                faction[key] = next(free)
    return factions
