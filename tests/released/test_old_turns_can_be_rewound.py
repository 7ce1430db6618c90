from tests.released import sequels
from tests.released.losses import losses


def test_every_turn_is_rewound_and_rung_again_to_the_same_positions(old):
    then = old.sample.sequels["rewind"]
    now = {name: sequels.ring_and_rewind(old[name]) for name in then}
    assert losses(then, now) == []
