import pytest

from tests.support.cluster import CLOCK_AND_WEBS, running
from tests.support.services import Postgres


@pytest.fixture(scope="package")
def lasting_cluster(tmp_path_factory):
    """Its PostgreSQL is its own, since a test may stop it."""
    postgres = Postgres().start()
    try:
        with running(tmp_path_factory.mktemp("cluster"), postgres, CLOCK_AND_WEBS) as started:
            started.postgres = postgres
            yield started
    finally:
        postgres.remove()


@pytest.fixture
def cluster(lasting_cluster):
    for service in lasting_cluster.postgres, lasting_cluster.redis:
        if not service.running():
            service.start()
    return lasting_cluster.mend()
