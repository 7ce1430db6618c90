"""Making pacts, and how they end (T1, T5, T6). `War.hostile` says what they mean for armies."""

from collections.abc import Mapping
from dataclasses import replace

from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.options import Options
from campaigns.rules.pacts import Pact
from campaigns.rules.war import War


def offer(war: War, offered: Pact, turn: int, options: Options) -> Outcome:
    own, other = offered.factions
    _require_pacts(options)
    if own == other:
        raise BadInput("not_a_rival", "A faction needs no pact with itself.")
    for faction in (each for each in offered.factions if each not in war.factions):
        raise BadInput("unknown_faction", f"There is no faction '{faction}' in this war.")
    if war.pact_between(own, other):
        raise Refusal("already_allies", "You have a pact with them already.")
    if any(each.factions == offered.factions and not each.declined for each in war.offers):
        raise Refusal("already_offered", "Your offer to them stands. Withdraw it first.")
    if offered.last_turn is not None and offered.last_turn < turn:
        raise Refusal("past_turn", f"Turn {offered.last_turn} is over, so no pact can end with it.")
    told = [_about(Kind.PACT_OFFERED, own, other, offered)]
    told += [Event(Kind.PACT_TERMS, faction=own, text=offered.terms)] * bool(offered.terms)
    return replace(war, offers=(*_other_offers(war, offered), offered)), told


def withdraw(war: War, own: str, other: str) -> Outcome:
    offered = _standing_offer(war, own, other)
    told = _about(Kind.OFFER_WITHDRAWN, own, other)
    return replace(war, offers=_other_offers(war, offered)), [told]


def decline(war: War, own: str, other: str) -> Outcome:
    offered = _standing_offer(war, other, own)
    offers = (*_other_offers(war, offered), replace(offered, declined=True))
    return replace(war, offers=offers), [_about(Kind.OFFER_DECLINED, own, other)]


def accept(war: War, own: str, other: str, turn: int, options: Options) -> Outcome:
    _require_pacts(options)
    pact = replace(_standing_offer(war, other, own), since=turn, binds=not options.two_rooms)
    if a_battle_bars(war, pact, options):
        raise Refusal(
            "at_war", "Your armies are in a battle with theirs. Finish it, or agree a truce, first."
        )
    offers = tuple(each for each in war.offers if set(each.factions) != {own, other})
    told = _about(Kind.PACT_MADE, other, own, pact)
    return replace(war, pacts=(*war.pacts, pact), offers=offers), [told]


def a_battle_bars(war: War, offered: Pact, options: Options) -> bool:
    """In two rooms none does, since that would tell the War Room of it."""
    met = any({*offered.factions} <= war.sides(battle.armies) for battle in war.battles)
    return met and not options.two_rooms


def seal_breaking(war: War, own: str, other: str, turn: int, on: bool) -> Outcome:
    pact = _pact(war, own, other)
    if on and pact.since >= turn:
        raise Refusal("pact_too_new", "A pact cannot be broken in the turn in which it was made.")
    sealed = replace(pact, breakers=_with(pact.breakers, own, on))
    kind = Kind.BREAKING_SEALED if on else Kind.BREAKING_TAKEN_BACK
    return _changed(war, pact, sealed), [_about(kind, own, other)]


def agree_to_end(war: War, own: str, other: str, on: bool) -> Outcome:
    pact = _pact(war, own, other)
    if len(pact.enders) == 2:
        raise Refusal("pact_ending", "You have both agreed to end that pact at the bell.")
    agreed = replace(pact, enders=_with(pact.enders, own, on))
    kind = Kind.END_AGREED if len(agreed.enders) == 2 else Kind.END_PROPOSED
    return _changed(war, pact, agreed), [_about(kind if on else Kind.END_TAKEN_BACK, own, other)]


def at_the_bell(war: War, turn: int) -> Outcome:
    """T1, T5. A pact that lapses anyway is betrayed by nobody."""
    events = [_about(Kind.OFFER_LAPSED, *each.factions) for each in war.offers if not each.declined]
    kept = []
    for pact in war.pacts:
        if pact.lapses(turn):
            events.append(_about(Kind.PACT_LAPSED, *pact.factions))
        elif pact.breakers:
            events += (_about(Kind.PACT_BROKEN, each, pact.ally_of(each)) for each in pact.breakers)
        else:
            kept.append(pact)
    return replace(war, pacts=tuple(kept), offers=()), events


def break_by_capture(war: War, held_before: Mapping[str, str]) -> Outcome:
    """T6. Only a pact that binds nobody lets such a capture succeed."""
    taken = {(war.control[province], holder) for province, holder in held_before.items()}
    betrayals = sorted(pair for pair in taken if war.pact_between(*pair))
    broken = [war.pact_between(*pair) for pair in betrayals]
    kept = tuple(pact for pact in war.pacts if pact not in broken)
    return replace(war, pacts=kept), [_about(Kind.PACT_TRAMPLED, *pair) for pair in betrayals]


def without_faction(war: War, faction: str) -> War:
    pacts = tuple(each for each in war.pacts if faction not in each.factions)
    offers = tuple(each for each in war.offers if faction not in each.factions)
    return replace(war, pacts=pacts, offers=offers)


def _require_pacts(options: Options) -> None:
    if not options.pacts:
        raise Refusal("no_pacts", "This event has no pacts.")


def _standing_offer(war: War, by: str, to: str) -> Pact:
    for offered in war.offers:
        if offered.factions == (by, to) and not offered.declined:
            return offered
    raise Refusal("no_offer", "That offer no longer stands. An offer lapses at the bell.")


def _other_offers(war: War, offered: Pact) -> tuple[Pact, ...]:
    return tuple(each for each in war.offers if each.factions != offered.factions)


def _pact(war: War, own: str, other: str) -> Pact:
    if pact := war.pact_between(own, other):
        return pact
    raise Refusal("no_pact", "You have no pact with them.")


def _with(factions: tuple[str, ...], faction: str, on: bool) -> tuple[str, ...]:
    if on == (faction in factions):
        raise Refusal("no_change", "That is so already.")
    return tuple(sorted(set(factions) ^ {faction}))


def _changed(war: War, old: Pact, new: Pact) -> War:
    return replace(war, pacts=tuple(new if each == old else each for each in war.pacts))


def _about(kind: Kind, own: str, other: str, pact: Pact | None = None) -> Event:
    return Event(kind, faction=own, other_faction=other, pact=pact.outline if pact else None)
