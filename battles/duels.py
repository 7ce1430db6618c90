"""A fight as a queue of duels, kept in step with the war."""

from itertools import count

from battles import queues
from battles.games import takebacks
from battles.games.catalogue import game_named
from battles.games.devices import Device
from battles.games.match import Match
from campaigns.journal.entries import NoteKind
from campaigns.rules.dice import Dice
from campaigns.rules.errors import Refusal
from campaigns.rules.war import Battle
from campaigns.state.document import State
from campaigns.state.duels import Duel, Queue
from campaigns.state.people import Seat
from campaigns.storage.working_copy import WorkingCopy


def game_at(state: State, battle: Battle) -> str | None:
    """The table game that settles this battle. None is the card game."""
    own = state.queues[battle.id].game if battle.id in state.queues else None
    return state.settings.table_game if own is None else own or None


def stakes_count(state: State) -> bool:
    return state.settings.stake_bonus and state.settings.options.resource_cards


def running_at(state: State, battle: Battle) -> Duel | None:
    return next((d for d in state.duels if d.live and d.armies[0] in battle.armies), None)


def pair_at(state: State, battle: Battle) -> tuple[str, str] | None:
    """Those who are duelling, or else the head of the queue and the first foe behind it."""
    if duel := running_at(state, battle):
        return duel.armies
    if battle.state != "fighting" or not game_at(state, battle) or battle.id not in state.queues:
        return None
    first, *others = state.war.at_odds(state.queues[battle.id].order)
    return first, state.war.foes(first, others)[0]


def drawn_at(state: State, battle: Battle) -> list[Duel]:
    """This turn's drawn duels that could go on at this table."""
    drawn = (duel for duel in state.duels if duel.over and duel.entry is None)
    return [duel for duel in drawn if _battle_for(state, duel) == battle]


def side_of(state: State, duel: Duel, seat: Seat) -> int | None:
    """The side that a seat's holder plays in a duel, if they play one."""
    own = state.played_by_holder(seat)
    return next((side for side, army in enumerate(duel.armies) if army in own), None)


def device_of(state: State, duel: Duel, seat: Seat) -> Device:
    if seat.role == "referee":
        return Device.of_referee(seat.id)
    own = side_of(state, duel, seat)
    if own is None:
        return Device("onlooker")
    commander = state.commander(duel.armies[own]) or seat
    return Device(commander.id, (own, 1 - own) if duel.host == duel.armies[own] else (own,))


def begin(working: WorkingCopy, battle: Battle, armies: tuple[str, str]) -> None:
    state = working.state
    game = game_named(game_at(state, battle) or "")
    state.duels_begun += 1
    seed = f"{Dice(state.seed).number('duel', state.duels_begun):x}"[:32]
    number = _number(state, seed)
    stakes = [battle.played.get(army, 0) for army in armies] if stakes_count(state) else []
    match = Match.begin(game, _names(working, armies), seed, working.now, stakes)
    state.duels.append(
        Duel(
            id=number,
            game=game.name,
            armies=armies,
            match=match.stored(),
            turn=state.turn.number,
        )
    )
    state.queues[battle.id].ready = []
    working.note(
        NoteKind.DUEL_BEGUN,
        number=battle.table,
        armies=armies,
        game=game.name,
        duel=number,
    )
    follow_war(working)


def _number(state: State, seed: str) -> int:
    """V3: under fog it is drawn by chance, since a count would tell of unseen duels."""
    if state.settings.options.sight != "fog":
        return state.duels_begun
    drawn = (1 + Dice(seed).number("id", attempt) % 1_000_000 for attempt in count())
    return next(number for number in drawn if all(duel.id != number for duel in state.duels))


def _names(working: WorkingCopy, armies: tuple[str, str]) -> list[str]:
    state = working.state
    people = [state.player(a) or working.names.army(a) for a in armies]
    return people if people[0] != people[1] else [working.names.army(army) for army in armies]


def follow_war(working: WorkingCopy) -> None:
    """Brings the queues and duels into line with the war's battles, after any change to them.

    A duel whose armies have parted is set aside for the turn, in case that is undone.
    Its clock stands still meanwhile, as it does while the campaign is paused.
    """
    state = working.state
    if not (state.settings.table_game or state.queues or state.duels):
        return
    standing = {change.entry for change in state.turn.changes}
    state.duels = [duel for duel in state.duels if duel.live or duel.turn >= state.turn.number]
    for duel in state.duels:
        if duel.entry is not None and duel.entry not in standing:
            _reopen(duel)
    _update_queues(working)
    busy: set[int] = set()
    for duel in state.duels:
        battle = None if duel.over else _battle_for(state, duel)
        duel.live = battle is not None and battle.id not in busy
        runs = duel.live and not state.clock.paused
        duel.clock = duel.clock.running(working.now) if runs else duel.clock.stopped(working.now)
        if battle and duel.live:
            busy.add(battle.id)
            duel.turn = state.turn.number
            if working.entries and working.entry.kind == "rewind":
                working.note(NoteKind.DUEL_GOES_ON, armies=duel.armies, duel=duel.id)


def _battle_for(state: State, duel: Duel) -> Battle | None:
    battle = state.war.battle_of(duel.armies[0])
    if battle is None or battle.state != "fighting":
        return None
    return (
        battle if duel.armies[1] in battle.armies and game_at(state, battle) == duel.game else None
    )


def _reopen(duel: Duel) -> None:
    """Reopens a duel without its last move. If that cannot be done, the two duel again."""
    duel.entry = None
    try:
        match = Match.read(duel.match)
        takebacks.by_referee(match)
    except Refusal:
        duel.turn = 0
    else:
        duel.match, duel.over = match.stored(), False


def _update_queues(working: WorkingCopy) -> None:
    state = working.state
    turns = [*(each.turn for each in working.published), state.turn]
    undoable = {battle.id for battle in (*state.turn.start.battles, *state.war.battles)}
    opened_since = range(state.turn.start.battles_opened + 1, state.war.battles_opened + 1)
    state.queues = {
        battle: queue
        for battle, queue in state.queues.items()
        if battle in undoable or battle in opened_since
    }
    for battle in state.war.battles:
        if battle.state == "fighting" and game_at(state, battle):
            queue = state.queues.setdefault(battle.id, Queue())
            queues.put_in_order(queue, battle, turns, Dice(state.seed))
            queue.ready = [army for army in queue.ready if army in (pair_at(state, battle) or ())]
