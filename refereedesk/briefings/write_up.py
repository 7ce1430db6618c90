"""The war so far in Markdown, as one seat may know it."""

import re
from collections.abc import Iterator, Sequence

from campaigns.rules.scoring import Standing
from campaigns.rules.words import counted, listed
from campaigns.state import ROLE_NAMES, Seat
from campaigns.storage import records
from refereedesk.briefings import past_turns, scores
from refereedesk.briefings.audience import eyes_of, sees_the_map
from refereedesk.briefings.player_records import player_records
from refereedesk.briefings.sources import Sources

_MARKUP = re.compile(r"[\\`*_~|<>\[\]#&!]|^[-+=]|(?<=\d)[.)]|(?<=\w)[:.](?=\S)")


def plain(text: str) -> str:
    """Stays text in Markdown, and mentions nobody when it is pasted into a chat."""
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\N{ZERO WIDTH SPACE}")


def write_up(sources: Sources, seat: Seat, turn: int | None) -> str:
    return "\n\n".join(_blocks(sources, seat, turn)) + "\n"


def _blocks(sources: Sources, seat: Seat, turn: int | None) -> Iterator[str]:
    state = sources.state
    past_turns.require_published(state, turn)
    last = state.last_published()
    upto = last if turn is None else turn
    over = state.phase == "finished" and upto == last
    seen, eyes = [], eyes_of(state, seat)
    if sees_the_map(state, seat) and state.phase != "deploying":
        history = records.history(state, sources.map.board, most=max(1, upto))
        seen = [past_turns.reveal(sources, history, eyes)]
        seen += [past_turns.after(sources, each, eyes) for each in history[:upto]]
    yield f"# {plain(state.name)}"
    progress = (
        f"after turn {upto} of {state.settings.turns}" if upto > 0 else "before the first bell"
    )
    yield f"A war on {plain(sources.map.file.name)}, {'fought to its end' if over else progress}."
    if seen and over and (results := scores.results(state, sources.names, eyes)):
        winners = listed([plain(sources.names.faction(each)) for each in results.winners])
        yield f"**Victory: {winners}.**" if winners else "**No winner: every Capitol has fallen.**"
    if seen:
        yield from ("## Standings", _standings(sources, seen[-1].standings))
    yield from ("## The teams", _bullets([_team(sources, faction) for faction in state.factions]))
    whole = seat.role == "referee" or state.released
    if whole and over and (awards := player_records(sources, seat).awards):
        yield "## Awards"
        yield _bullets(
            [
                f"**{plain(each.title)}:** {listed([plain(name) for name in each.names])}"
                + (f" ({each.reason})" if each.reason else "")
                for each in awards
            ]
        )
    battles = _battles(sources, seat) if whole else {}
    for each in seen[1:]:
        news = [f"{plain(news.text)}." for news in each.story.headlines] if each.story else []
        yield f"## Turn {each.turn}"
        yield _bullets([*battles.get(each.turn, []), *news] or ["Nothing stirred."])


def _bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _standings(sources: Sources, rows: Sequence[Standing]) -> str:
    """A list, since chat rooms show no tables."""
    return _bullets(
        [
            f"**{plain(sources.names.faction(row.faction))}:** {counted(row.score, 'point')}"
            + ("" if row.holds_capitol else ", Capitol lost")
            for row in rows
        ]
    )


def _team(sources: Sources, faction: str) -> str:
    state, parts = sources.state, []
    for role in "overlord", "messenger", "warlord":
        seats = (s for s in state.seats.values() if (s.faction, s.role) == (faction, role))
        if players := [plain(name) for seat in seats if (name := state.person(seat).name)]:
            parts.append(f"{listed(players)} ({ROLE_NAMES[role]}{'s' * (len(players) > 1)})")
    return f"**{plain(sources.names.faction(faction))}**{': ' if parts else ''}{'; '.join(parts)}"


def _battles(sources: Sources, seat: Seat) -> dict[int, list[str]]:
    def side(army: str, player: str) -> str:
        return f"{plain(player)} ({plain(army)})" if player else plain(army)

    by_turn: dict[int, list[str]] = {}
    for row in player_records(sources, seat).battles:
        loser, place = side(row.loser, row.loser_player), plain(row.province)
        deed = (
            f"{side(row.victor, row.victor_player)} defeats {loser}"
            if row.victor
            else f"{loser} falls"
        )
        by_turn.setdefault(row.turn, []).append(f"{deed} in {place}.")
    return by_turn
