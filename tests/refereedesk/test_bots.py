from collections import Counter

from campaigns.models import Entry
from campaigns.storage import records
from refereedesk.bots.rehearsal import rehearse


def test_bots_take_land_fight_and_mostly_keep_their_capitols(db):
    loaded = rehearse(1, None)
    state, board = loaded.state, loaded.map.board
    history = records.history(state, board)
    sent = Counter(Entry.objects.filter(campaign=state.id).values_list("kind", flat=True))
    assert (state.phase, len(history)) == ("finished", 11)
    assert sent["order"] > 100
    assert sent["eliminate"] > 3
    assert len(state.war.control.items() - history[0].turn.start.control.items()) > 9
    assert sum(state.war.control[board.capitols[each]] == each for each in state.factions) > 3
    assert rehearse(1, None).state.war.control == state.war.control
