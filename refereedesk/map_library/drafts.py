"""The organiser's own maps. Every edit is stored, whether or not the map passes its checks yet."""

import secrets
from math import sqrt
from typing import Annotated, Any

from django.http import Http404
from pydantic import Field

from campaigns.documents import Reader
from campaigns.maps.checks import broken_references
from campaigns.maps.layout import plain_drawing
from campaigns.maps.reading import well_formed
from campaigns.maps.schema import MAX_NAME, MAX_PROVINCES, Drawing, MapFile, MapProvince
from campaigns.models import MapDraft, MapPicture
from campaigns.rules.errors import BadInput, Refusal
from campaigns.storage import readers, store

# The bundled map's sheet. A picture is given the same area, so markers are the same size on all.
WIDTH, HEIGHT = 1400, 1000


class DraftDrawing(Drawing):
    picture: Annotated[str, Field(pattern=r"^[0-9]{1,15}$")] | None = None
    """The id of one of the draft's pictures."""


class Draft(MapFile):
    provinces: tuple[MapProvince, ...] = Field(max_length=MAX_PROVINCES)
    drawing: DraftDrawing


DRAFT = Reader("map draft", Draft, readers.MAP.upgrades)


def row(key: str) -> MapDraft:
    found: MapDraft | None = MapDraft.objects.filter(pk=key).first()
    if found is None:
        raise Http404
    return found


def blank() -> Draft:
    return Draft(provinces=(), borders=(), drawing=DraftDrawing(width=WIDTH, height=HEIGHT))


def create(map_file: MapFile, key: str | None = None) -> str:
    key = key or secrets.token_hex(4)
    # Laid out first, since that may take seconds and orders wait for the same lock.
    drawn = _with_drawing(map_file)
    with store.writing():
        MapDraft.objects.create(id=key)
        MapDraft.objects.filter(pk=key).update(document=adopt(key, drawn).model_dump_json())
    return key


def create_on_picture(content: bytes) -> str:
    from campaigns.maps.pictures import data_address, read_picture

    picture = read_picture(content)
    sheet = DraftDrawing(**_sheet(picture.width, picture.height))
    empty = blank().model_copy(update={"drawing": sheet})
    return create(empty.with_picture(data_address(picture.webp)))


def copy_of(map_file: MapFile, key: str) -> str:
    name = f"{map_file.name[: MAX_NAME - len(' (copy)')]} (copy)"
    return create(map_file.model_copy(update={"name": name}), key)


def adopt(key: str, map_file: MapFile) -> Draft:
    """A map as a draft holds it: always with a drawing, and with its picture put aside."""
    fields = _with_drawing(map_file).model_dump()
    drawing = fields["drawing"]
    if drawing["picture"]:
        from campaigns.maps.pictures import embedded

        drawing["picture"] = _keep_picture(key, embedded(drawing["picture"]).webp)
    return Draft.model_validate(fields)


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
    draft = well_formed(Draft, data)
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
    scale = sqrt(WIDTH * HEIGHT / width / height)
    return {"width": round(width * scale), "height": round(height * scale)}
