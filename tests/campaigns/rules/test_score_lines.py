import pytest

from campaigns.rules.narration import Names
from campaigns.rules.score_lines import ScoreLine
from campaigns.rules.vocabulary import Words


@pytest.mark.parametrize(
    ("line", "text"),
    [
        (ScoreLine("provinces", 3, 1), "3 provinces"),
        (ScoreLine("provinces", 1, 2), "1 province worth 2 points"),
        (ScoreLine("provinces", 3, 2), "3 provinces worth 2 points each"),
        (ScoreLine("rival_capitols", 2, 3), "2 rival Capitols"),
        (ScoreLine("provinces_held", 5, 1), "Land held over the turns"),
        (ScoreLine("provinces_held", 5, 2), "Land worth 2 points held over the turns"),
        (ScoreLine("capitols_held", 2, 3), "Rival Capitols held over the turns"),
        (ScoreLine("wins", 2, 3), "2 wins"),
        (ScoreLine("overlords", 1, 3), "1 win over an Overlord"),
        (ScoreLine("draws", 1, 1), "1 draw"),
        (ScoreLine("garrison", 1, 2, "The Wyrm"), "Beating The Wyrm"),
        (ScoreLine("award", 2, 1, "Painted"), "Painted, twice"),
        (ScoreLine("award", 3, -1, "Late"), "Late, 3 times"),
        (ScoreLine("earlier", 1, 9), "Earned in earlier turns"),
    ],
)
def test_a_line_reads_as_it_would_be_said(line, text):
    assert Names().score_line(line) == text


def test_a_line_is_in_the_events_own_words_but_a_referees_reason_is_as_typed():
    names = Names(words=Words(point="crown", army="host"))
    assert names.score_line(ScoreLine("provinces", 1, 2)) == "1 province worth 2 crowns"
    assert names.score_line(ScoreLine("award", 1, 1, "Best {army} army")) == "Best {army} army"
