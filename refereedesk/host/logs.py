import logging
import re

_LINK = re.compile(r"(/join/|Bearer |/(?:feed|watch)/\w+/)[^\s/'\"]+", re.IGNORECASE)
_CODE = re.compile(r"\b[2-9ACDEFHJKMNPRTVWXY]{10}\b")


class WithoutCodes(logging.Formatter):
    """Blanks anything that could be a badge's code or a link's key, in tracebacks too."""

    def format(self, record: logging.LogRecord) -> str:
        return _CODE.sub("[code]", _LINK.sub(r"\1[code]", super().format(record)))
