"""Every campaign and practice table gets one seed, so that no test passes by luck."""

import hashlib
import os

from campaigns import seeds

SEED = hashlib.sha256(os.environ.get("REFEREEDESK_TEST_SEED", "0").encode()).hexdigest()
products_own = seeds.fresh


def install():
    seeds.fresh = lambda: SEED
