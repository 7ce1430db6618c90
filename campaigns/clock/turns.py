"""The life of a turn: it opens, closes at the bell, waits for what it needs, and is published."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from campaigns import report_times
from campaigns.clock import advance_returns, calendar, consequences, unstarting
from campaigns.clock.pending_orders import LONGEST_WAIT_SECONDS, pending_orders
from campaigns.journal.entries import NoteKind
from campaigns.people import coups
from campaigns.rules import fog, scoring
from campaigns.rules.bell import Bell
from campaigns.rules.clock import Clock
from campaigns.rules.dice import Dice
from campaigns.rules.events import Kind
from campaigns.rules.resolution import Resolution, resolve
from campaigns.rules.returns import Question
from campaigns.state.document import State
from campaigns.state.turn import Change, Published, TurnStart, Wait
from campaigns.storage import records
from campaigns.storage.campaign_maps import CampaignMap
from campaigns.storage.working_copy import WorkingCopy


def open_turn(working: WorkingCopy, number: int, still_offered: Sequence[Change] = ()) -> None:
    state = working.state
    kept = records.take_kept(state, working.map.board, number)
    now = working.present()
    state.turn = kept.model_copy(update={"number": number, "opened_at": now, "start": state.war})
    state.turn.offered = [*still_offered, *kept.offered]
    state.turn.resumed_at = kept.left_at and now
    state.phase, state.refereeing.looking = "open", []
    if state.practice:
        state.clock = state.clock.set(state.practice.seconds, now)
    else:
        calendar.set_bell(state, calendar.bell_for(state.settings, now), now)
    advance_returns.hand_in(working)


def close(working: WorkingCopy, at: datetime) -> None:
    state = working.state
    state.phase, state.refereeing.looking = "closed", []
    state.turn.seconds_left = state.clock.left(at) or 0
    state.clock = state.clock.cleared()
    state.turn.closed_at = at
    working.rang = True
    working.begin_entry("bell", at)
    working.note(NoteKind.BELL)


def close_if_all_are_ready(working: WorkingCopy) -> None:
    state = working.state
    if not state.settings.options.ring_when_ready or state.phase != "open" or state.clock.paused:
        return
    if set(state.war.factions) <= set(state.turn.ready) and not state.war.battles:
        close(working, working.present())
        working.note(NoteKind.ALL_READY)


def let_silence_allow(working: WorkingCopy) -> None:
    turn = working.state.turn
    working.begin_entry("silence", working.state.clock.deadline)
    for question in turn.questions:
        turn.answers.setdefault(question.faction, {})[question.army] = True
        working.note(NoteKind.RETURN_UNANSWERED, faction=question.faction, armies=[question.army])
    turn.questions = []
    working.state.clock = working.state.clock.cleared()


def preview(
    state: State, campaign_map: CampaignMap, now: datetime | None = None, at: datetime | None = None
) -> Resolution:
    """What the bell would make of this turn as it stands, or if it rang only `at` that time."""
    turn = state.turn
    counted = {army: each for army in state.war.armies if (each := turn.counted(army))}
    bell = Bell(
        board=campaign_map.board,
        options=state.settings.options,
        dice=Dice(state.seed),
        turn=turn.number,
        last=state.is_last_turn,
        orders={army: each.order for army, each in counted.items() if each.order},
        spoiled={army: each.spoiled for army, each in counted.items() if each.spoiled},
        engaged=state.engaged_for_orders(),
        rolls=turn.rolls,
        real_dice=state.settings.real_dice,
        answers=_answers(state),
        now=now,
        new_fights=_fights_since_the_bell(state),
        stood=report_times.stood(state, at),
        taken_ids=frozenset([*state.armies, *state.seats]),
    )
    return resolve(state.war, bell)


def awaits_results(state: State, resolution: Resolution) -> bool:
    """D8: whether the last turn has to wait, because this would leave a report open."""
    kinds = {event.kind for event in resolution.events}
    battle_waits = Kind.LEFT_OPEN in kinds and state.settings.options.reports_stand
    return battle_waits or Kind.OPEN_GAME_LEFT in kinds


def _fights_since_the_bell(state: State) -> frozenset[int]:
    """The tables, by number, that were still facing off when it rang."""

    def tables(after_bell: bool) -> set[int]:
        changes = (each for each in state.turn.changes if each.after_bell == after_bell)
        events = (event for change in changes for event in change.events)
        return {e.number or 0 for e in events if e.kind in (Kind.FIGHT, Kind.VOTED_FIGHT)}

    older = {battle.table for battle in state.turn.start.battles if battle.state == "fighting"}
    return frozenset(tables(after_bell=True) - tables(after_bell=False) - older)


def _awaits_paper(state: State) -> bool:
    """A practice does not: a roomful of phones would wait for one card."""
    free = state.war.armies.keys() - state.barred_from_ordering()
    return not state.practice and any(state.orders_by(army) == "paper" for army in free)


def advance(working: WorkingCopy) -> None:
    """Publishes a closed turn, or notes what it is waiting for."""
    state, turn = working.state, working.state.turn
    if state.may_have_moved:
        return
    report_times.note_time(state, working.present())
    if state.phase != "closed" or turn.waiting == "fault":
        return
    if state.practice and turn.number > 1:
        working.begin_entry("end_practice")
        unstarting.end_practice(working, state.practice)
        return
    waited, turn.waiting = turn.waiting, _wait_for_orders(working)
    if turn.waiting:
        return
    resolution = preview(state, working.map, working.present())
    if awaits_results(state, resolution):
        turn.waiting, turn.missing_rolls = "results", []
        _ask(working, [])
        if waited != "results":
            working.begin_entry("results_awaited")
            working.note(NoteKind.RESULTS_AWAITED)
        return
    turn.missing_rolls = resolution.missing_rolls
    _ask(working, resolution.questions)
    turn.waiting = _verdict_wait(state)
    if not turn.waiting:
        _publish(working, resolution)


def note_a_new_wait(working: WorkingCopy, waited: Wait | None) -> None:
    """For the referees' channels. A wait for a result, and a fault, have entries of their own."""
    state = working.state
    new = state.turn.waiting != waited and state.turn.waiting in (
        "cards",
        "dice",
        "returns",
        "review",
    )
    if new and any(each.on and each.referees for each in state.channels.values()):
        working.begin_entry("bell_waits")
        working.note(NoteKind.BELL_WAITS)


def _answers(state: State) -> dict[str, dict[str, bool]]:
    """R4: an answer given for this turn comes before a standing one."""
    fallen = [army for army in state.war.armies.values() if army.province is None]
    answers = {}
    for faction in state.factions:
        stances = state.stances.get(faction, {})
        standing = {a.id: stances[a.faction] == "allow" for a in fallen if a.faction in stances}
        answers[faction] = standing | state.turn.answers.get(faction, {})
    return answers


def _wait_for_orders(working: WorkingCopy) -> Wait | None:
    state, turn = working.state, working.state.turn
    if not turn.orders_stored and turn.closed_at:
        patient = working.present() < turn.closed_at + timedelta(seconds=LONGEST_WAIT_SECONDS)
        if patient and pending_orders().awaited(state, turn.closed_at):
            return "orders"
        turn.orders_stored = True
    if not turn.cards_in and (turn.hold or _awaits_paper(state)):
        return "cards"
    turn.cards_in = True
    return None


def _verdict_wait(state: State) -> Wait | None:
    if state.turn.missing_rolls:
        return "dice"
    if state.turn.questions:
        return "returns"
    return "review" if state.settings.review and not state.turn.approved else None


def _ask(working: WorkingCopy, questions: list[Question]) -> None:
    """The turn's own clock times the answers, so that they pause with it."""
    state = working.state
    if not questions:
        state.clock = state.clock.cleared()
    elif not set(questions) <= set(state.turn.questions):
        state.clock = state.clock.set(state.settings.options.answer_seconds, working.present())
    state.turn.questions = questions


def _publish(working: WorkingCopy, resolution: Resolution) -> None:
    state, turn, war = working.state, working.state.turn, resolution.war
    now, last = working.present(), state.is_last_turn
    board, options = working.map.board, state.settings.options
    scores = scoring.scores(board, state.scored_factions(), war.control, last, options, war.earned)
    turn.watched = fog.watched_by_all(state.war, board) if options.sight == "fog" else {}
    turn.holders, offered = state.holders(), turn.offered
    turn.offered = offered if last else []
    working.published.append(
        Published(turn=turn, events=resolution.events, war=war, scores=scores, at=now)
    )
    working.begin_entry("published", now)
    working.note(NoteKind.PUBLISHED)
    working.note_events(resolution.events)
    state.war, state.last_events, state.last_start = war, resolution.events, TurnStart.of(turn)
    consequences.follow(state, resolution.events)
    if last:
        state.phase, state.clock, state.blanked = "finished", Clock(), False
        state.final_scores, state.announcements, state.corrected_at = scores, {}, None
    else:
        raised = [] if state.practice else coups.carry_out(working)
        open_turn(working, turn.number + 1, offered)
        state.turn.coups = raised
