"""A fight as a queue of duels, kept in step with the war."""

from battles.games import takebacks
from battles.games.catalogue import game_named
from battles.games.devices import Device
from battles.games.match import Match
from campaigns.duels import Duel, Queue
from campaigns.rules.dice import Dice
from campaigns.rules.errors import Refusal
from campaigns.rules.war import Battle
from campaigns.state import Seat, State
from campaigns.storage.working_copy import WorkingCopy


def game_at(state: State, battle: Battle) -> str | None:
    own = state.queues[battle.id].game if battle.id in state.queues else None
    return state.settings.table_game if own is None else own or None


def running_at(state: State, battle: Battle) -> Duel | None:
    return next((d for d in state.duels if d.live and d.armies[0] in battle.armies), None)


def pair_at(state: State, battle: Battle) -> tuple[str, str] | None:
    """Those who are duelling, or else the head of the queue and the first rival behind it."""
    if duel := running_at(state, battle):
        return duel.armies
    if battle.state != "fighting" or not game_at(state, battle) or battle.id not in state.queues:
        return None
    first, *others = state.queues[battle.id].order
    faction = state.seats[first].faction
    return first, next(army for army in others if state.seats[army].faction != faction)


def device_of(duel: Duel, seat: Seat) -> Device:
    if seat.role == "referee":
        return Device.of_referee(seat.id)
    if seat.id not in duel.armies:
        return Device("onlooker")
    own = duel.armies.index(seat.id)
    return Device(seat.id, (own, 1 - own) if duel.host == seat.id else (own,))


def begin(working: WorkingCopy, battle: Battle, armies: tuple[str, str]) -> None:
    state = working.state
    game = game_named(game_at(state, battle) or "")
    state.duels_begun += 1
    seed = f"{Dice(state.seed).number('duel', state.duels_begun):x}"[:32]
    match = Match.begin(game, _names(working, armies), seed, working.now)
    state.duels = [duel for duel in state.duels if duel.entry or duel.armies != armies]
    state.duels.append(
        Duel(
            id=state.duels_begun,
            game=game.name,
            armies=armies,
            match=match.stored(),
            turn=state.turn.number,
        )
    )
    state.queues[battle.id].ready = []
    first, second = map(working.names.army, armies)
    working.log(f"Table {battle.table}: {first} and {second} duel at {game.title}.", armies=armies)


def _names(working: WorkingCopy, armies: tuple[str, str]) -> list[str]:
    state = working.state
    people = [state.person(state.seats[a]).name or working.names.army(a) for a in armies]
    return people if people[0] != people[1] else [working.names.army(army) for army in armies]


def follow_war(working: WorkingCopy) -> None:
    """A duel whose armies have parted is set aside for the turn, in case that is undone."""
    state = working.state
    if not (state.settings.table_game or state.queues or state.duels):
        return
    standing = {change.entry for change in state.turn.changes}
    state.duels = [duel for duel in state.duels if duel.live or duel.turn >= state.turn.number]
    for duel in state.duels:
        if duel.entry is not None and duel.entry not in standing:
            _reopen(duel)
    _tend_queues(state)
    busy: set[int] = set()
    for duel in state.duels:
        battle = _battle_for(state, duel)
        duel.live = battle is not None and battle.id not in busy
        if battle and duel.live:
            busy.add(battle.id)
            duel.turn = state.turn.number


def _battle_for(state: State, duel: Duel) -> Battle | None:
    battle = state.war.battle_of(duel.armies[0])
    if duel.over or battle is None or battle.state != "fighting":
        return None
    return (
        battle if duel.armies[1] in battle.armies and game_at(state, battle) == duel.game else None
    )


def _reopen(duel: Duel) -> None:
    """Without its last move. If that cannot be done, the two simply duel again."""
    duel.entry = None
    try:
        match = Match.read(duel.match)
        takebacks.by_referee(match)
    except Refusal:
        duel.turn = 0
    else:
        duel.match, duel.over = match.stored(), False


def _tend_queues(state: State) -> None:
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
            seated = [army for army in queue.order if army in battle.armies]
            entrants = (army for army in battle.armies if army not in seated)
            queue.order = seated + Dice(state.seed).shuffled(entrants, "queue", battle.id)
            queue.ready = [army for army in queue.ready if army in (pair_at(state, battle) or ())]
