import pytest

from tests.released.samples import RELEASES, Sample, opened

FORMS = ("folder", "backups", "postgres")


@pytest.fixture(scope="module", params=RELEASES)
def release(request):
    return request.param


@pytest.fixture(scope="module", params=FORMS)
def old(request, release, tmp_path_factory):
    """Today's `serve` on a copy of a sample. A module's tests share it."""
    postgres = request.getfixturevalue("postgres") if request.param == "postgres" else None
    with opened(Sample(release, request.param), tmp_path_factory.mktemp("old"), postgres) as copy:
        yield copy
