"""Pairings and results."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from campaigns.rules.events import FALLS, Event, Kind
from campaigns.rules.words import listed
from refereedesk.briefings.battle_cards import in_words, side_in_words
from refereedesk.briefings.bulletins.parts import Bulletin, Line, Piece, Strong, item, joined, line
from refereedesk.briefings.bulletins.reader import Reader
from refereedesk.briefings.headlines import headline
from refereedesk.briefings.open_games import ENDINGS, ShownOpenGame
from refereedesk.briefings.own_tables import RESULTS
from refereedesk.briefings.tables import AnyTable, PlacedTable

MEETINGS = (Kind.FACE_OFF, Kind.ENTERED, Kind.MET_IN_FIGHT, Kind.MET_GARRISON)
EARNINGS = (Kind.EARNED_BY_WIN, Kind.EARNED_BY_OVERLORD, Kind.EARNED_BY_DRAW)
GONE = (*FALLS, Kind.GARRISON_BEATEN, Kind.GARRISON_FELL)


def pairings(reader: Reader, events: Sequence[Event]) -> Iterator[Bulletin]:
    """A faction is told of its own, and the public of all that it may see."""
    state, met = reader.state, {event.army for event in events if event.kind in MEETINGS}
    paired = {(e.faction, e.other_faction) for e in events if e.kind is Kind.PAIRED}
    new = [table for table in own_tables(reader) if met.intersection(table.armies)]
    games = [game for game in reader.open_games if (*game.factions,) in paired]
    if (new or games) and state.phase == "open":
        bell = state.clock.deadline
        by: list[Piece] = [" Play and report by ", bell, "."] if bell else []
        what = listed(["battles"] * bool(new) + ["open games"] * bool(games))
        lines = [line(Strong(f"New {what} in turn {state.turn.number}."), *by)]
        for table in new:
            card = table.card if isinstance(table, PlacedTable) else None
            lines += [
                pairing(reader, table),
                *map(line, in_words(reader.sources, card) if card else ()),
            ]
        for game in games:
            lines += [_open_game(reader, game), *(line(side_in_words(side)) for side in game.sides)]
        yield Bulletin("pairings", state.turn.number, lines)


def _open_game(reader: Reader, game: ShownOpenGame) -> Line:
    def side(faction: str) -> list[Piece]:
        name, player = reader.names.faction(faction), reader.player(reader.state.overlord(faction))
        return [f"{name} (", player, ")"] if player else [name]

    return item("An open game: ", *joined(map(side, game.factions), " against "))


def own_tables(reader: Reader) -> list[AnyTable]:
    return [t for t in reader.tables if not reader.faction or any(map(reader.owns, t.armies))]


def pairing(reader: Reader, table: AnyTable) -> Line:
    province = table.province if isinstance(table, PlacedTable) else None
    sides: dict[str, list[list[Piece]]] = {}
    war = reader.war_with_known_pacts
    for piece in war.at_odds(table.armies):
        sides.setdefault(war.side(piece), []).append(_with_its_player(reader, piece))
    camps: dict[tuple[str, ...], list[list[Piece]]] = {}
    for side, players in sides.items():  # Those with the same foes fight together.
        camps.setdefault(tuple(s for s in sides if war.hostile(side, s)), []).extend(players)
    against = joined((joined(camp, " and ") for camp in camps.values()), " against ")
    if province:
        return item(f"{reader.names.province(province)}: ", *against)
    return item(*[f"Table {table.number}: "] * reader.names.words.table_numbers, *against)


def _with_its_player(reader: Reader, piece: str) -> list[Piece]:
    state, name = reader.state, reader.names.army(piece)
    seat = state.garrisons_player(piece) if piece in state.garrisons else state.commander(piece)
    if seat is None:
        return [f"{name} (a referee)"]
    player = reader.player(seat)
    if player is None:
        return [f"{name} (a bot)" if state.person(seat).absence else name]
    unnamed = player.name == name and not player.discord_id
    return [name] if unnamed else [f"{name} (", player, ")"]


def results(reader: Reader, events: Iterable[Event], turn: int) -> list[str]:
    """A sentence for each thing that the reader may know of."""
    told = (_sentence(reader, event, turn) for event in events)
    return list(dict.fromkeys(filter(None, told)))


def _sentence(reader: Reader, event: Event, turn: int) -> str:
    names, placeless = reader.names, reader.options.two_rooms or reader.state.blanked
    if event.kind in (*ENDINGS, Kind.EARNED_BY_OPEN_GAME):
        own = reader.is_a_side_in(event) and not reader.options.two_rooms
        public = replace(event, details=None)
        return names.tell(event if own else public).text if own or reader.sees_all else ""
    if event.kind in RESULTS and reader.was_at(event):
        return names.hint(event) if placeless else names.story(event, turn)
    if reader.sees_all and event.kind in (*RESULTS, *EARNINGS, Kind.TRUCE, Kind.AWARDED):
        # The game's score and the players' note are for their own teams.
        return names.story(replace(event, details=None), turn)
    if event.kind in GONE:
        return f"{names.army(event.army)} has fallen."
    if placeless:
        return ""
    if event.kind in (*EARNINGS, Kind.AWARDED) and event.faction == reader.faction:
        return names.story(event, turn)
    return f"{headline(event, reader.sources).text}." if event.kind is Kind.TAKEN else ""
