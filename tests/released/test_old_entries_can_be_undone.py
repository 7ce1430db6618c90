from tests.released import sequels
from tests.released.losses import losses


def test_every_entry_is_undone_as_the_release_undid_it(old):
    """One by one, and in the twin campaign, with dependents."""
    then = old.sample.sequels["undo"]
    now = {name: sequels.undo_everything(old[name], name) for name in then}
    assert losses(then, now) == []
