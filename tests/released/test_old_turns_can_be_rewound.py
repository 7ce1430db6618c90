import re

from tests.released import sequels
from tests.released.losses import losses

# What a release got wrong: this rewind dropped red 3, which had enlisted in turn 2.
CORRECTED = re.compile(r"/mid-fight/(rewound to 1|rang 1 again)/(fallen|cards/red-3|undoable) .*")


def test_every_turn_is_rewound_and_rung_again_to_the_same_positions(old):
    then = old.sample.sequels["rewind"]
    now = {name: sequels.ring_and_rewind(old[name]) for name in then}
    assert [loss for loss in losses(then, now) if not CORRECTED.fullmatch(loss)] == []
