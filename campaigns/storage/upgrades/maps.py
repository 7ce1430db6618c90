"""A map's formats, and a draft's, only add fields.

Format 2 adds a province's `value`. Format 3 adds its `note`, `bonus` and `exclaves`, and a
drawing's `lettering`.
"""

from campaigns.documents import Raw


def unchanged(old: Raw) -> Raw:
    return old
