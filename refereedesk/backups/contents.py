"""A backup's JSON, a part at a time: a long campaign's would take a gigabyte whole."""

import codecs
import json
import pickle
import re
import zlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import Generic, TypeVar

from campaigns.parsing import parse_json
from campaigns.rules.errors import BadInput, TooLarge
from refereedesk.backups.envelope import damaged

T = TypeVar("T")

LARGEST_PART = 32 * 1024 * 1024
_SPACE = re.compile(r"[ \t\r\n]*")


class Packed(Generic[T]):
    """A list that is kept compressed, and can only be added to and gone through."""

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._items: list[bytes] = []
        for item in items:
            self.append(item)

    def append(self, item: T) -> None:
        self._items.append(zlib.compress(pickle.dumps(item), 1))

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[T]:
        return (pickle.loads(zlib.decompress(each)) for each in self._items)


def read_object(pieces: Iterator[bytes], long_lists: Collection[str]) -> dict[str, object]:
    """Each of the `long_lists` comes as a `Packed`."""
    text, found = _Text(pieces), dict[str, object]()
    if not text.take("{"):
        text.value()
        raise damaged("its contents are not a campaign")
    for _ in text.members("}"):
        key = text.value()
        if not (isinstance(key, str) and text.take(":")):
            raise _not_json()
        is_long = key in long_lists and text.take("[")
        found[key] = Packed(text.value() for _ in text.members("]")) if is_long else text.value()
    if text.next_character():
        raise _not_json()
    return found


class _Text:
    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces, self._held, self._at = codecs.iterdecode(pieces, "utf-8"), "", 0
        self._decoder = json.JSONDecoder()

    def next_character(self) -> str:
        """That is not a space. It is empty at the end."""
        while True:
            self._at = _SPACE.match(self._held, self._at).end()  # type: ignore[union-attr]
            if self._at < len(self._held) or not self._read_on():
                return self._held[self._at : self._at + 1]

    def take(self, character: str) -> bool:
        found = self.next_character() == character
        self._at += found
        return found

    def members(self, end: str) -> Iterator[None]:
        if self.take(end):
            return
        yield
        while self.take(","):
            yield
        if not self.take(end):
            raise _not_json()

    def value(self) -> object:
        """The standard decoder finds where it ends, and the product's own reads it."""
        self.next_character()
        while True:
            with suppress(ValueError, RecursionError, BadInput):
                end = self._decoder.raw_decode(self._held, self._at)[1]
                value = parse_json(self._held[self._at : end].encode())
                self._at = end
                return value
            if len(self._held) - self._at > LARGEST_PART:
                raise TooLarge("too_large", "A part of this backup is over 32 MB, or is damaged.")
            if not self._read_on():
                raise _not_json()

    def _read_on(self) -> bool:
        try:
            more = next(self._pieces, "")
        except UnicodeDecodeError:
            raise _not_json() from None
        self._held, self._at = self._held[self._at :] + more, 0
        return bool(more)


def _not_json() -> BadInput:
    return damaged("its contents are not JSON")
