import re

import pytest

from tests.support.processes import ROOT
from tests.support.weighing import first_page_bytes


@pytest.fixture
def stylesheet(served):
    return re.search(r'href="([^"]+/css/base\.css)"', served.http.get("/venue/").text)[1]


def test_a_warlords_first_page_is_under_150_kb_with_its_map(served, devices):
    assert 30_000 < first_page_bytes(devices, served) < 150_000


@pytest.mark.parametrize(("accepted", "encoding"), [("gzip, br", "gzip"), ("identity", None)])
def test_text_is_compressed_for_whoever_accepts_it(served, stylesheet, accepted, encoding):
    page, styles = (
        served.http.get(path, headers={"Accept-Encoding": accepted})
        for path in ("/venue/", stylesheet)
    )
    assert [each.headers.get("Content-Encoding") for each in (page, styles)] == [encoding] * 2
    assert styles.content == (ROOT / "static" / "css" / "base.css").read_bytes()
    assert styles.headers["Cache-Control"] == "max-age=31536000, public"


def test_a_part_of_a_file_and_an_unchanged_one_are_not_compressed(served, stylesheet):
    whole = served.http.get(stylesheet)
    part = served.http.get(stylesheet, headers={"Range": "bytes=0-9"})
    again = served.http.get(stylesheet, headers={"If-None-Match": whole.headers["ETag"]})
    assert (part.status_code, part.content) == (206, whole.content[:10])
    assert (again.status_code, again.content) == (304, b"")
