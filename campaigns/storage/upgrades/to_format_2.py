"""Armies apart from seats, stored scores, and notes in place of the journal's sentences."""

from collections.abc import Iterator

from campaigns.documents import Raw
from campaigns.rules.board import Board

_SENT_FOR_AN_ARMY = {"declare", "play_cards", "report", "pass_cards"}
_CORRECTIONS = {"set_position", "set_destroyed", "set_control", "set_cards"}
_CHANGES = {
    *_SENT_FOR_AN_ARMY,
    *_CORRECTIONS,
    *("deal", "declare_table", "eliminate", "storm", "enlist", "withdraw"),
}
_ENDING_A_TURN = {
    "start",
    "hold",
    "end_turn",
    "bell",
    "cards_in",
    "publish",
    "published",
    "fault",
    "release",
}


def state(old: Raw, board: Board) -> Raw:
    old["armies"] = {}
    for seat in old.get("seats", {}).values():
        late = seat.pop("late", False)
        if seat["role"] == "warlord":
            seat["number"] = int(seat["id"].rpartition("-")[2])
            own = {key: seat[key] for key in ("id", "faction", "number")}
            old["armies"][seat["id"]] = own | {"commander": seat["id"], "late": late}
        elif seat["id"].startswith("referee."):
            seat["number"] = int(seat["id"].partition(".")[2])
    for person in old["people"].values():
        person["heard_in"] = old["turn"]["number"]
    for turn in old["turn"], *old["kept"].values():
        _upgrade_changes(turn)
    if old["phase"] == "finished":
        old["final_scores"] = _scores(old["war"], board, final=True)
    return old


def published(old: Raw, board: Board, last_turn: int | None) -> Raw:
    """`last_turn` is the turn that finished the war, if one has."""
    _upgrade_changes(old["turn"])
    return old | {"scores": _scores(old["war"], board, old["turn"]["number"] == last_turn)}


def entry(old: Raw) -> Raw:
    lines = [
        {"kind": "old_text", **line, "scope": scope}
        for line, scope in zip(old["lines"], _scopes(old), strict=True)
    ]
    # An undo wrote a line for each entry that it struck.
    for line, struck in zip(lines, old["strikes"], strict=False):
        line["number"] = struck
    return old | {"lines": lines}


def _upgrade_changes(turn: Raw) -> None:
    for change in turn["changes"]:
        change["old_text"] = {key: change.pop(key) for key in ("summary", "discreet")}
        if change["body"]["type"] in _SENT_FOR_AN_ARMY and change["seat"][-1].isdigit():
            change["army"] = change["seat"]


def _scopes(entry: Raw) -> Iterator[str]:
    """Told by each entry's kind and each line's ruling, never by its words."""
    kind, sent = entry["kind"], entry["body"].get("type", "")
    for number, line in enumerate(entry["lines"], start=1):
        if kind in _ENDING_A_TURN:
            yield "lasting" if line["ruling"] == "P1" else "turn_end"
        elif sent in _CORRECTIONS:
            yield "change" if number == len(entry["lines"]) else "outcome"
        elif sent in _CHANGES or (sent.startswith("duel_") and line["ruling"]):
            yield "outcome"
        elif kind == "eliminate":  # The move that ended a duel.
            yield "change"
        elif sent.startswith("duel_") or kind == "extend" or entry["body"].get("battle"):
            yield "in_turn"
        else:
            yield "lasting"


def _scores(war: Raw, board: Board, final: bool) -> list[Raw]:
    """As format 1 scored: a point for a province, and three for a rival's Capitol."""
    capitols = {board.capitols[faction] for faction in war["factions"]}
    rows, merits = {}, {}
    for faction in war["factions"]:
        held = {province for province, holder in war["control"].items() if holder == faction}
        rivals = len(held & capitols - {board.capitols[faction]})
        home = sum(board.provinces[province].home == faction for province in held)
        holds_capitol = board.capitols[faction] in held
        merits[faction] = holds_capitol, len(held) + 2 * rivals, home
        lines = [
            {"reason": "provinces", "count": len(held) - rivals, "each": 1},
            {"reason": "rival_capitols", "count": rivals, "each": 3},
        ]
        rows[faction] = {"lines": lines, "home": home, "holds_capitol": holds_capitol}
    ranks = sorted((1 + sum(m > own for m in merits.values()), f) for f, own in merits.items())
    return [
        rows[f] | {"faction": f, "rank": rank, "winner": final and rank == 1 and merits[f][0]}
        for rank, f in ranks
    ]
