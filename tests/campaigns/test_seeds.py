from campaigns import seeds
from campaigns.storage import store
from tests.support import same_dice


def test_outside_the_tests_each_campaign_has_a_long_seed_of_its_own(site, monkeypatch):
    monkeypatch.setattr(seeds, "fresh", same_dice.products_own)
    one, other = (store.load(site.create().id).state.seed for _ in range(2))
    assert one != other
    assert len(one) == len(other) == 64
