"""Where today's code differs from a release on purpose, because the release was wrong."""

import json
import re

from campaigns.rules.clock import LONG_TURN_SECONDS

_WRONG = (
    # It showed a rival's stake to those who had yet to stake.
    r"04e325f/.*/table/played/[\w-]+ is gone",
    # It left a saved d20 out of the referee's preview.
    r"04e325f/.*/referee/preview/rolls was \{\}, .*",
    # This rewind dropped red 3, which had enlisted in turn 2.
    r"04e325f/mid-fight/(rewound to 1|rang 1 again)/(fallen|cards/red-3|undoable) .*",
    # Both listed these latecomers among the fallen. The rest of the list must be the same.
    r".*/fallen was \[(?P<a>.*?)(, )?\{'army': 'red-[34]', 'returns_in': \d\}(?P<b>.*)\],"
    r" and is \[(?P=a)(?P=b)\]",
    # It took the reports of two games in one battle for a dispute, so neither stood.
    r"f5eebe1/\w+-reports/.*/(disputed was True, and is False|stands_at was None, .*)",
    r"f5eebe1/\w+-reports/(published|rang 3 again)/"
    r"(positions/(blue-5|red-4)|standings/.*|tables|stakes|fallen\S*) .*",
    # After a rewind it let this report stand at a bell that it had been too young for.
    r"f5eebe1/\w+-reports/rang 2 again/"
    r"(positions/blue-1|control\S*|standings/.*|tables|stakes|fallen\S*) .*",
    # It gave red one point for two armies that lost together.
    r"f5eebe1/(results|season-over)/[^/]+/standings/0/score was (5, and is 6|6, and is 7)",
    r"f5eebe1/record/players.csv/\d+/Wins was '1', and is '2'",
    # It dated reports where there were none, and called one unsettled after the release.
    r"f5eebe1/results/referee/details/\d/battle/reported_at was .*, and is None",
    r"f5eebe1/season-over/referee/unsettled .*",
    # It worded land that was added up over the bells as if it were held now.
    r"f5eebe1/.*/text was '\d+ provinces? held at (a bell|bells)',"
    r" and is 'Land held over the turns'",
    # After the last bell it left the last turn's games out of the news. The rest must be the same.
    r"f5eebe1/season-over/[\w-]+/news was \[(?P<rest>.*)\], and is \[.+(?P=rest)\]",
)
_WITHOUT_TABLES = {
    r" at table \d+, (in [^,]+),": r" \1",
    r",? at table \d+": "",
    "was at a table": "was in a battle",
}


def as_worded_now(said, part):
    """That part of what was said of a campaign. Releases numbered tables at which nobody sat."""
    desk, text = said["briefings"]["referee"], json.dumps(said[part])
    if desk["rules"].get("sight", "rooms") != "rooms" and desk["turn_seconds"] >= LONG_TURN_SECONDS:
        for then, now in _WITHOUT_TABLES.items():
            text = re.sub(then, now, text)
    return json.loads(text)


def unexplained(lost):
    return [loss for loss in lost if not any(re.fullmatch(each, loss) for each in _WRONG)]
