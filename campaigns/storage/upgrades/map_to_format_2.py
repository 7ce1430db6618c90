"""Format 2 of a map, and of a draft, adds a province's `value`."""

from campaigns.documents import Raw


def map_file(old: Raw) -> Raw:
    return old
