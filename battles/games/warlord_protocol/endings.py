"""The endgame, the two-player mode's sudden endings, scoring and ties."""

from battles.games.protocol import Outcome, Step
from battles.games.warlord_protocol.state import WINNING_POINTS, State

NO_COINS = "The board has run out of coins."


def deck_ran_out(deck: str) -> str:
    return f"The {deck} deck has run out."


def begin_endgame(state: State, step: Step, cause: str) -> None:
    if state.two_player or state.endgame:
        return
    state.endgame = cause
    last = step.names[state.order[-1]]
    step.say(f"{cause} The endgame begins: {last} has the last turn.")


def review_endgame(state: State, step: Step) -> None:
    """After a recount, the endgame goes on only if something has still run out."""
    if not state.endgame:
        return
    decks = state.decks
    left = {
        NO_COINS: state.pool,
        deck_ran_out("bioweapon"): decks.set_aside,
        deck_ran_out("main"): decks.main,
        deck_ran_out("territory"): decks.territory,
    }
    causes = [cause for cause, count in left.items() if not count]
    if not causes:
        state.endgame = None
        step.say("Nothing has run out after all, so the endgame is cancelled.")
    elif state.endgame not in causes:
        state.endgame = causes[0]


def ends_with_this_turn(state: State) -> bool:
    if state.two_player:
        return any(each.coins == 0 or each.points >= WINNING_POINTS for each in state.players)
    is_last = state.turn.player == state.order[-1] and not state.turn.extra_turns
    return is_last and state.endgame is not None


def outcome(state: State) -> Outcome | None:
    if not state.finished:
        return None
    if len(state.order) == 1:
        return Outcome(tuple(state.order), "Everyone else conceded.")
    if not state.two_player:
        return _by_score(state, state.endgame or "")
    solvent = [number for number in state.order if state.players[number].coins]
    if len(solvent) == 1:
        return Outcome(tuple(solvent), "The loser had no coins at the end of a turn.")
    if not solvent:
        return _by_score(state, "Neither player had a coin at the end of a turn.")
    return _by_score(state, f"{WINNING_POINTS} points were held at the end of a turn.")


def _by_score(state: State, cause: str) -> Outcome:
    players = {number: state.players[number] for number in sorted(state.order)}
    best = max(player.points for player in players.values())
    leaders = {n: len(player.territories) for n, player in players.items() if player.points == best}
    winners = tuple(n for n, held in leaders.items() if held == max(leaders.values()))
    if len(leaders) == 1:
        return Outcome(winners, f"{cause} The best score is {best}.")
    if len(winners) == 1:
        return Outcome(winners, f"{cause} Territory cards break a tie on {best} points.")
    return Outcome(winners, f"{cause} Territory cards do not break the tie on {best} points.")
