"""The organiser's own maps. Every edit is stored, whether or not the map passes its checks yet."""

import secrets
from typing import Annotated, Any, Literal

from django.http import Http404
from pydantic import Field

from campaigns.documents import Reader
from campaigns.maps.checks import broken_references
from campaigns.maps.clicks import Clicks, Pairs
from campaigns.maps.layout import plain_drawing
from campaigns.maps.reading import well_formed
from campaigns.maps.schema import MAX_NAME, MAX_PROVINCES, SHEET, Drawing, MapFile, MapProvince
from campaigns.models import MapDraft, MapPicture
from campaigns.rules.errors import BadInput, Refusal
from campaigns.storage import readers, store
from refereedesk.map_library import jobs
from refereedesk.map_library.workshop import workshop

Note = Annotated[str, Field(max_length=2000)]


class DraftDrawing(Drawing):
    picture: Annotated[str, Field(pattern=r"^[0-9]{1,15}$")] | None = None
    """The id of one of the draft's pictures."""


class Draft(MapFile):
    provinces: tuple[MapProvince, ...] = Field(max_length=MAX_PROVINCES)
    drawing: DraftDrawing
    tracing: Clicks | None = Field(None, exclude_if=lambda clicks: not clicks)
    """While it has these, its outlines and borders follow from them."""
    doubtful: Pairs = Field((), exclude_if=lambda pairs: not pairs)
    notes: tuple[Note, ...] = Field((), max_length=20, exclude_if=lambda notes: not notes)
    """From its import."""

    def oldest_format(self) -> Literal[1, 2, 3]:
        return 3 if self.tracing or self.notes else super().oldest_format()


DRAFT = Reader("map draft", Draft, readers.MAP.upgrades)


def row(key: str) -> MapDraft:
    found: MapDraft | None = MapDraft.objects.filter(pk=key).first()
    if found is None:
        raise Http404
    return found


def blank() -> Draft:
    return Draft(provinces=(), borders=(), drawing=DraftDrawing(width=SHEET[0], height=SHEET[1]))


def create(map_file: MapFile, key: str | None = None, **own: Any) -> str:
    """`own` are fields that only a draft has."""
    key = key or secrets.token_hex(4)
    # Laid out first, since that may take seconds and orders wait for the same lock.
    drawn = _with_drawing(map_file)
    with store.writing():
        MapDraft.objects.create(id=key)
        MapDraft.objects.filter(pk=key).update(document=adopt(key, drawn, **own).model_dump_json())
    return key


def create_on_picture(content: bytes) -> str:
    from campaigns.maps.pictures import data_address, read_picture

    picture = read_picture(content)
    sheet = DraftDrawing(**_sheet(picture.width, picture.height))
    empty = blank().model_copy(update={"drawing": sheet})
    return create(empty.with_picture(data_address(picture.webp)), tracing=Clicks())


def copy_of(map_file: MapFile, key: str) -> str:
    name = f"{map_file.name[: MAX_NAME - len(' (copy)')]} (copy)"
    return create(map_file.model_copy(update={"name": name}), key)


def adopt(key: str, map_file: MapFile, **own: Any) -> Draft:
    """A map as a draft holds it: always with a drawing, and with its picture put aside."""
    fields = _with_drawing(map_file).model_dump()
    drawing = fields["drawing"]
    if drawing["picture"]:
        from campaigns.maps.pictures import embedded

        drawing["picture"] = _keep_picture(key, embedded(drawing["picture"]).webp)
    return Draft.model_validate(fields | own)


def add_picture(key: str, content: bytes) -> dict[str, Any]:
    """The fields that a drawing needs to show it. The draft is as it was until they are saved."""
    from campaigns.maps.pictures import read_picture

    picture = read_picture(content)
    return {"picture": _keep_picture(key, picture.webp), **_sheet(picture.width, picture.height)}


def picture(key: str, number: str) -> bytes:
    rows = MapPicture.objects.filter(draft=key, pk=number)
    if (webp := rows.values_list("webp", flat=True).first()) is None:
        raise BadInput("unknown_picture", "That picture is not one of this map's.")
    return bytes(webp)


def save(key: str, data: object, revision: int, window: str) -> int:
    """Gives the new revision. `revision` is the last that this window heard of."""
    draft = _traced(key, well_formed(Draft, data))
    for fault in broken_references(draft):
        raise fault
    if draft.drawing.picture:
        picture(key, draft.drawing.picture)
    with store.writing():
        stored = MapDraft.objects.select_for_update().filter(pk=key).first()
        if stored is None:
            raise Refusal("deleted_map", "This map has been deleted in another window.")
        if stored.revision != revision and stored.window != window:
            raise Refusal(
                "stale_map", "This map has been changed in another window. Reload to see it."
            )
        stored.document, stored.window = draft.model_dump_json(), window
        stored.revision += 1
        stored.save()
    return int(stored.revision)


def prepare_to_trace(key: str, draft: Draft) -> None:
    """Surveys its picture while the organiser is still looking at it."""
    if draft.tracing and draft.drawing.picture:
        workshop.warm_up(jobs.survey, picture(key, draft.drawing.picture))


def _traced(key: str, draft: Draft) -> Draft:
    if draft.tracing is None:
        return draft.model_copy(update={"doubtful": ()})
    names, drawing = {p.id: p.name for p in draft.provinces}, draft.drawing
    if not drawing.picture or names.keys() != draft.tracing.provinces.keys():
        raise BadInput(
            "bad_map", "To be traced, a map needs a picture and a click in each province."
        )
    sheet = Drawing(width=drawing.width, height=drawing.height, lettering=drawing.lettering)
    found = workshop.run(jobs.trace, picture(key, drawing.picture), sheet, draft.tracing, names)
    drawing = drawing.model_copy(update={"places": found.places, "points": found.points})
    derived = {"borders": (*found.borders,), "doubtful": (*found.doubtful,)}
    return draft.model_copy(update={"drawing": drawing, **derived})


def delete(key: str) -> None:
    with store.writing():
        MapDraft.objects.filter(pk=key).delete()


def _with_drawing(map_file: MapFile) -> MapFile:
    drawing = map_file.drawing or plain_drawing(map_file.board())
    return map_file.model_copy(update={"drawing": drawing})


def _keep_picture(key: str, webp: bytes) -> str:
    with store.writing():
        return str(MapPicture.objects.create(draft=row(key), webp=webp).pk)


def _sheet(width: int, height: int) -> dict[str, Any]:
    from campaigns.maps.pictures import sheet_for

    return dict(zip(("width", "height"), sheet_for(width, height), strict=True))
