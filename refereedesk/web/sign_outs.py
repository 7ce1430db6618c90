"""Records which codes a browser has given up, so that every web process closes its sockets.

A socket keeps the cookies that it was opened with. Devices that hold one code have the same cookie
of codes, so a browser is known by its CSRF cookie.
"""

from collections.abc import Iterable, Mapping
from datetime import timedelta

from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaigns.models import LastSeen
from campaigns.storage import news, store

NEWS = "sign-outs"
"""Sent to the web processes in place of a campaign's id."""
PREFIX = "signed-out:"
KEPT_FOR = timedelta(days=1)


def key(cookies: Mapping[str, str], code: str) -> str:
    """Names one code in one browser, and gives away neither."""
    browser = cookies.get(settings.CSRF_COOKIE_NAME, "")
    return PREFIX + salted_hmac("sign-out", f"{browser}.{code}").hexdigest()


def record(cookies: Mapping[str, str], codes: Iterable[str]) -> None:
    now = timezone.now()
    if rows := [LastSeen(name=key(cookies, code), at=now) for code in codes]:
        with store.writing():
            LastSeen.objects.filter(name__startswith=PREFIX, at__lt=now - KEPT_FOR).delete()
            LastSeen.objects.bulk_create(rows, ignore_conflicts=True)
        news.tell(NEWS)


def cancel(cookies: Mapping[str, str], code: str) -> None:
    """The browser has signed in with the code again."""
    if (row := LastSeen.objects.filter(name=key(cookies, code))).exists():
        with store.writing():
            row.delete()


def recent() -> set[str]:
    return set(LastSeen.objects.filter(name__startswith=PREFIX).values_list("name", flat=True))
