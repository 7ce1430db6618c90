"""The war so far in Markdown, as one seat may know it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from campaigns.people.past_battles import holders_in
from campaigns.rules.scoring import RULEBOOK_LINES
from campaigns.rules.words import listed
from campaigns.state.people import ROLE_NAMES, Role, Seat
from campaigns.storage import records
from refereedesk.briefings import faction_news, past_turns, scores, story
from refereedesk.briefings.audience import eyes_of, hears_of_open_pacts, knows_all, sees_the_map
from refereedesk.briefings.awards import Prize
from refereedesk.briefings.battle_records import BattleRow, SideRow
from refereedesk.briefings.past_turns import PastTurn
from refereedesk.briefings.player_records import player_records
from refereedesk.briefings.scores import ScoreItem
from refereedesk.briefings.sources import Sources

TEAM_ROLES: tuple[Role, ...] = ("overlord", "messenger", "warlord")
_MARKUP = re.compile(r"[\\`*_~|<>\[\]#&!]|^[-+=]|(?<=\w)[:.](?=\S)")
_LIST_NUMBER = re.compile(r"^\d+(?=[.)])")


def plain(text: str) -> str:
    """Stays text in Markdown, and mentions nobody when it is pasted into a chat."""
    escaped = _LIST_NUMBER.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", text))
    return escaped.replace("@", "@\N{ZERO WIDTH SPACE}")


def write_up(sources: Sources, seat: Seat, turn: int | None) -> str:
    return "\n\n".join(_blocks(sources, seat, turn)) + "\n"


def _blocks(sources: Sources, seat: Seat, turn: int | None) -> Iterator[str]:
    state = sources.state
    past_turns.require_published(state, turn)
    last = state.last_published()
    upto = last if turn is None else turn
    over = state.phase == "finished" and upto == last
    history, seen, eyes = [], [], eyes_of(state, seat)
    pacts = hears_of_open_pacts(state, seat)
    if sees_the_map(state, seat) and state.phase != "deploying":
        history = records.history(state, sources.map.board, most=max(1, upto))
        seen = [past_turns.reveal(sources, history, eyes)]
        seen += [past_turns.untold(sources, each, eyes) for each in history[:upto]]
    yield f"# {plain(state.name)}"
    progress = (
        f"after turn {upto} of {state.settings.turns}" if upto > 0 else "before the first bell"
    )
    yield f"A war on {plain(sources.map.file.name)}, {'fought to its end' if over else progress}."
    if seen and over and (results := scores.results(state, sources.names, eyes)):
        winners = listed([plain(sources.names.faction(each)) for each in results.winners])
        yield f"**Victory: {winners}.**" if winners else "**No winner: every Capitol has fallen.**"
    if seen:
        yield from ("## Standings", _standings(sources, seen[-1]))
    if seen and state.garrisons:
        yield from ("## Garrisons", _garrisons(sources, seen[-1]))
    yield sources.names.words.reword("## The teams")
    yield _bullets([_team(sources, faction) for faction in state.factions])
    known = player_records(sources, seat) if knows_all(state, seat) else None
    if known and over and known.awards:
        yield from ("## Awards", _bullets([_award(sources, each) for each in known.awards]))
    for (before, each), published in zip(pairwise(seen), history[:upto], strict=True):
        battles = [_battle(row) for row in known.battles if row.turn == each.turn] if known else []
        teller = story.of_turn(sources, published, eyes, pacts)
        games = faction_news.games(teller, published.events)
        lines = faction_news.lines(
            teller, [] if known else games, holders_in(state, published.turn)
        )
        news = [f"**{plain(sources.names.faction(n.faction))}** {plain(n.text)}" for n in lines]
        news += [f"{plain(n.text)}." for n in teller.garrisons_beaten(but=games)]
        yield f"## Turn {each.turn}"
        yield _bullets([*news, *battles, *_comings_and_goings(sources, before, each)])


def _comings_and_goings(sources: Sources, before: PastTurn, after: PastTurn) -> Iterator[str]:
    old, new = ({row.faction for row in each.standings} for each in (before, after))
    for faction in sorted(old ^ new):
        deed = "join" if faction in new else "leave"
        yield f"{plain(sources.names.faction(faction))} {deed} the war."


def _bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _standings(sources: Sources, then: PastTurn) -> str:
    """A list, since chat rooms show no tables."""
    names = sources.names
    needs_capitol = sources.state.settings.options.capitol_to_win
    lines = then.score_lines if _need_explaining(then.score_lines) else {}
    return _bullets(
        [
            f"**{plain(names.faction(row.faction))}:** {plain(names.points(row.score))}"
            + (", Capitol lost" if needs_capitol and not row.holds_capitol else "")
            + "".join(
                f"\n  - {plain(line.text)}: {plain(names.points(line.points))}"
                for line in lines.get(row.faction, ())
            )
            for row in then.standings
        ]
        + [
            f"**{plain(names.faction(faction))}** left the war with {plain(names.points(score))}"
            for faction, score in then.retired.items()
        ]
    )


def _need_explaining(lines: Mapping[str, Sequence[ScoreItem]]) -> bool:
    given = {(line.reason, line.each) for own in lines.values() for line in own}
    return not given <= RULEBOOK_LINES


def _garrisons(sources: Sources, then: PastTurn) -> str:
    return _bullets(
        [
            f"**{plain(each.name)}** ({plain(sources.names.points(each.points))}): "
            + ("guards " if each.id in then.guarded else "beaten in ")
            + plain(sources.names.province(each.province))
            for each in sources.state.garrisons.values()
        ]
    )


def _team(sources: Sources, faction: str) -> str:
    parts, words, by_role = [], sources.names.words, _players(sources, faction)
    for role, players in by_role.items():
        title = words.reword(ROLE_NAMES[role] + "s" * (len(players) > 1))
        parts.append(f"{listed([plain(name) for name in players])} ({plain(title)})")
    if words.one_role and parts:
        parts = [listed([*dict.fromkeys(plain(n) for each in by_role.values() for n in each)])]
    return f"**{plain(sources.names.faction(faction))}**{': ' if parts else ''}{'; '.join(parts)}"


def _players(sources: Sources, faction: str) -> dict[Role, list[str]]:
    """Their names, from the Overlord down. Whoever leads several armies is named once."""
    state, named = sources.state, set()
    found: dict[Role, list[str]] = {}
    for role in TEAM_ROLES:
        for seat in (s for s in state.seats.values() if (s.faction, s.role) == (faction, role)):
            if (name := state.person(seat).name) and (
                role != "warlord" or seat.person not in named
            ):
                found.setdefault(role, []).append(name)
                named.add(seat.person)
    return found


def _award(sources: Sources, prize: Prize) -> str:
    reason = plain(sources.names.words.reword(prize.reason))
    winners = listed([plain(name) for name in prize.names])
    return f"**{plain(prize.title)}:** {winners}" + (f" ({reason})" if reason else "")


def _battle(row: BattleRow) -> str:
    others = listed([_side(each) for each in row.beaten or row.drew])
    if row.victor:
        deed = f"{_side(row.victor)} defeats {others}"
    else:
        deed = f"{others} {'draw' if row.drew else 'falls' if len(row.beaten) == 1 else 'fall'}"
    return " ".join([f"{deed} in {plain(row.province)}.", *map(plain, row.remarks)])


def _side(side: SideRow) -> str:
    return f"{plain(side.player)} ({plain(side.army)})" if side.player else plain(side.army)
