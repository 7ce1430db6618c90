"""Bytes to text, for files that do not say how they are encoded."""

import codecs
import re
from contextlib import suppress

from refereedesk.rosters.sheet import BadRoster

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What Excel writes as "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" for Western languages.
_OLD_ENCODINGS = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "MS-DOS text"}
_SAVE_AGAIN = "Save it as 'CSV UTF-8' or as a workbook, or paste its cells."
_SAMPLE = 50_000
# A fixed-width export fills the end of a cell with NULs.
_PADDING = re.compile(rb'(?<=[^\0-\x1f])\0++(?=[\t,;|"\r\n]|\Z)')


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its encoding is a guess."""
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide), []
        except UnicodeError:
            raise BadRoster(f"The file is damaged or cut short. {_SAVE_AGAIN}") from None
    data = _PADDING.sub(b"", data.removeprefix(codecs.BOM_UTF8))
    if b"\0" in data:
        raise BadRoster(f"This is neither a CSV nor an xlsx workbook. {_SAVE_AGAIN}")
    with suppress(UnicodeError):
        return data.decode(), []
    # Some lines may still be UTF-8, where one program added to what another saved.
    text = data.decode(errors="surrogateescape")
    old = min(_OLD_ENCODINGS, key=lambda name: _oddities(_mended(text[:_SAMPLE], name)))
    text = _mended(text, old)
    if re.search("[\xc0-\xff]{5}", text):
        raise BadRoster(f"The file is neither Unicode nor Windows-1252. {_SAVE_AGAIN}")
    return text, [
        f"The file was read as {_OLD_ENCODINGS[old]}. If accents look wrong: {_SAVE_AGAIN}"
    ]


def _wide_encoding(data: bytes) -> str | None:
    if marked := next((name for mark, name in _MARKS.items() if data.startswith(mark)), None):
        return marked
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if abs(even - odd) * 5 > len(data[:2000]):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _mended(text: str, encoding: str) -> str:
    """With each byte that was not UTF-8 read in `encoding`."""
    letters = bytes(range(128, 256)).decode(encoding, errors="replace")
    return text.translate(dict(enumerate(letters, start=0xDC80)))


def _oddities(text: str) -> int:
    """A wrong encoding puts signs and capitals in the middle of words."""
    return sum(
        not letter.isascii()
        and letter not in "’”»\xb4–—…\xa0"
        and before.isalpha()
        and (not letter.isalpha() or (letter.isupper() and (before.islower() or after.islower())))
        for before, letter, after in zip(text, text[1:], text[2:] + " ", strict=False)
    )
