"""A referee's corrections: changes that no rule makes, which still leave a war that obeys them."""

from dataclasses import replace
from datetime import datetime

from battles.rules import tables
from campaigns.rules import battle_ends, diplomacy, garrisons, meetings, open_games, scoring, sizes
from campaigns.rules.board import Board
from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.options import Options
from campaigns.rules.results import Ruleset
from campaigns.rules.war import Army, War


def put(
    war: War,
    army: str,
    province: str,
    face_off: bool,
    now: datetime,
    rules: Ruleset,
    turn: int,
) -> Outcome:
    """Moves or revives an army. It joins any battle there, and with `face_off` may open one."""
    events = [Event(Kind.SET_POSITION, army, province)]
    if war.piece(army).province != province:
        war, left = tables.excuse(war, army)
        events += left
    if garrison := war.garrisons.get(army):
        others = [each for each in war.garrisons.values() if each is not garrison]
        garrisons.check_place(rules.board, war.control, others, province)
        war = war.with_garrison(replace(garrison, province=province))
    else:
        placed = replace(war.armies[army], province=province, times_refused=0, arriving=False)
        war = war.with_armies(replace(placed, destroyed_turn=None, retreated_turn=None))
    war, seated = _seat(war, province, face_off, now, rules, turn)
    battle = war.battle_of(army)
    war, sized = sizes.fill_in(war, rules, battle) if battle else (war, [])
    return war, events + seated + sized


def _seat(
    war: War, province: str, face_off: bool, now: datetime, rules: Ruleset, turn: int
) -> Outcome:
    armies = war.pieces_in(province)
    for battle in war.battles:
        if battle.province == province:
            battle = battle_ends.fighting(battle) if war.garrison_in(province) else battle
            joined, events = meetings.join(
                battle, [a for a in armies if a not in battle.armies], now
            )
            return war.with_battle(joined), events
    if face_off and war.at_odds(armies):
        table = meetings.free_tables(war, 1)[0]
        return meetings.open_face_off(war, province, armies, table, now, 1, rules, turn)
    return war, []


def destroy(war: War, army: str, turn: int) -> Outcome:
    """Also back-dates an army that has already fallen."""
    war, left = tables.excuse(war, war.piece(army).id)
    if garrison := war.garrisons.get(army):
        gone = Event(Kind.SET_GARRISON_GONE, army)
        return war.with_garrison(replace(garrison, province=None)), [gone, *left]
    fallen = replace(war.armies[army], province=None, destroyed_turn=turn, retreated_turn=None)
    fallen = replace(fallen, arriving=False)
    return war.with_armies(fallen), [Event(Kind.SET_DESTROYED, army, number=turn), *left]


def set_control(war: War, province: str, faction: str | None) -> Outcome:
    control = {each: holder for each, holder in war.control.items() if each != province}
    if faction and war.garrison_in(province):
        raise Refusal("guarded", "A garrison guards that province (G2). Take it off the map first.")
    if faction:
        control[province] = faction
    event = Event(Kind.SET_CONTROL, province=province, faction=faction)
    return war.with_control(control), [event]


def set_fort(war: War, province: str, on: bool) -> Outcome:
    if on and province not in war.control:
        raise Refusal("not_held", "Nobody holds that province, so it can have no fort (L4).")
    forts = {*war.fortified, province} if on else set(war.fortified) - {province}
    event = Event(Kind.SET_FORT if on else Kind.SET_NO_FORT, province=province)
    return replace(war, fortified=tuple(sorted(forts))), [event]


def set_cards(war: War, army: str, count: int) -> Outcome:
    more = count - war.army(army).cards
    return _balanced(war.with_cards(army, more), more), [Event(Kind.SET_CARDS, army, number=count)]


def set_carried(war: War, faction: str, count: int) -> Outcome:
    more = count - war.carried.get(faction, 0)
    event = Event(Kind.SET_CARRIED, faction=faction, number=count)
    return _balanced(war.with_carried(faction, more), more), [event]


def _balanced(war: War, more: int) -> War:
    """X5: cards taken away count as removed. Cards added come from those, or are newly issued."""
    recovered = min(more, war.removed)
    return replace(war, removed=war.removed - recovered, issued=war.issued + more - recovered)


def admit(war: War, board: Board, faction: str) -> Outcome:
    """A late faction takes what is still neutral of its homeland."""
    neutral = [p for p in board.homeland(faction) if not (p in war.control or war.garrison_in(p))]
    control = {**war.control, **dict.fromkeys(neutral, faction)}
    retired = {each: score for each, score in war.retired.items() if each != faction}
    factions = tuple(sorted({*war.factions, faction}))
    war = replace(war, factions=factions, control=control, retired=retired)
    return war, [Event(Kind.FACTION_JOINED, faction=faction, number=len(neutral))]


def retire(war: War, rules: Ruleset, faction: str) -> Outcome:
    """Its armies leave and its land is neutral. What it has earned waits, in case it comes back."""
    if faction not in war.factions:
        raise BadInput("unknown_faction", f"There is no faction '{faction}' in this war.")
    if len(war.factions) == 1:
        raise Refusal("too_few_factions", "The last faction in a war cannot leave it.")
    scores = scoring.scores(
        rules.board, war.factions, war.control, False, rules.options, war.earned
    )
    score = next(each.points for each in scores if each.faction == faction)
    events = [Event(Kind.FACTION_RETIRED, faction=faction, number=score)]
    for army in [each.id for each in war.armies.values() if each.faction == faction]:
        war, (_, *at_its_table) = withdraw(war, army)
        events += at_its_table
    war, lapsed = open_games.without_faction(diplomacy.without_faction(war, faction), faction)
    war = replace(
        war.with_control({place: by for place, by in war.control.items() if by != faction}),
        factions=tuple(each for each in war.factions if each != faction),
        retired={**war.retired, faction: score},
    )
    return war, events + lapsed


def enlist(
    war: War, options: Options, army: str, faction: str, turn: int, overlord: bool = False
) -> Outcome:
    """A late army counts as destroyed just long enough ago to return at this turn's bell."""
    if army in war.armies:
        raise Refusal("already_in", "That army is already in the war.")
    cards = int(options.resource_cards and army not in war.deals)
    fell = turn - options.return_delay + 1
    late = Army(army, faction, destroyed_turn=fell, cards=cards, overlord=overlord, arriving=True)
    war = replace(war.with_armies(late), deals={**war.deals, army: cards})
    return replace(war, issued=war.issued + cards), [Event(Kind.ENLISTED, army, number=turn)]


def withdraw(war: War, army: str) -> Outcome:
    war, left = tables.excuse(war, war.army(army).id)
    leaving = war.armies[army]
    staying = {each: value for each, value in war.armies.items() if each != army}
    war = replace(war, armies=staying).with_carried(leaving.faction, leaving.cards)
    kind = Kind.WITHDRAWN if war.issued else Kind.LEFT_THE_WAR
    return war, [Event(kind, army, number=leaving.cards), *left]
