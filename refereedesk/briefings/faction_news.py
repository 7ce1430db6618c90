"""A published turn as a line for each faction, for a post or a write-up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from campaigns.people.past_battles import results_at_a_bell, seat_of
from campaigns.rules.events import OPEN_RESULTS, WINS, Event, Kind
from campaigns.rules.words import listed
from campaigns.state.awards import Holder
from refereedesk.briefings.story import Teller

MOST_NAMED = 6


@dataclass(frozen=True)
class FactionLine:
    faction: str
    text: str
    """It follows the faction's name."""


def games(teller: Teller, bell: Sequence[Event]) -> list[list[Event]]:
    """The events of each result of the turn that its reader may know of (V1 to V3)."""
    if teller.sources.state.settings.options.two_rooms:
        return []
    own = {army.id for army in teller.sources.state.armies_of(teller.eyes or "")}
    results = *teller.before.results, *results_at_a_bell(bell)[0]
    return [
        events
        for events in results
        if teller.eyes is None
        or any(own.intersection(e.armies) or _is_open_to(e, teller.eyes) for e in events)
    ]


def _is_open_to(event: Event, faction: str) -> bool:
    return event.kind in OPEN_RESULTS and faction in (event.faction, event.other_faction)


def lines(
    teller: Teller, results: Sequence[Sequence[Event]], holders: Mapping[str, Holder]
) -> list[FactionLine]:
    """The faction with the biggest news is first, and so is that news in its line."""
    ranked = []
    for faction in sorted(teller.war.factions):
        reporter = _Reporter(teller, faction, results, holders)
        grave, games, land = [*reporter.grave()], [*reporter.games()], [*reporter.land()]
        seen = teller.eyes in (None, faction)
        deeds = [*grave, *land] or ["hold their ground" if seen else "are not seen to stir"]
        sentences = [f"{_in_a_row(deeds)}.", *games, *reporter.losses(), *reporter.meetings()]
        weight = reporter.betrays, len(grave), len(games), len(land)
        ranked.append((weight, FactionLine(faction, " ".join(sentences))))
    return [line for _, line in sorted(ranked, key=lambda each: each[0], reverse=True)]


def _in_a_row(deeds: Sequence[str]) -> str:
    """With a comma before the last, since each may hold an "and" of its own."""
    return f"{', '.join(deeds[:-1])}, and {deeds[-1]}" if deeds[1:] else deeds[0]


class _Reporter:
    def __init__(
        self,
        teller: Teller,
        faction: str,
        results: Sequence[Sequence[Event]],
        holders: Mapping[str, Holder],
    ) -> None:
        self.teller, self.names, self.faction = teller, teller.names, faction
        self.results, self.holders = results, holders
        self.own = {army.id for army in teller.sources.state.armies_of(faction)}
        self.betrays = any(traitor == faction for traitor, _ in teller.betrayals)

    def grave(self) -> Iterator[str]:
        teller, faction = self.teller, self.faction
        for traitor, victim in teller.betrayals:
            if traitor == faction:
                yield f"betray {self.names.faction(victim)}"
        yield from (deed for doer, deed in teller.capitols_taken() if doer == faction)
        for capitol, rivals in teller.threats.items():
            if faction in rivals:
                yield f"stand in the Capitol {self.names.province(capitol)}"
        if teller.new_leader == faction:
            yield "take the lead"
        for pact, deed in teller.pacts_made_and_ended():
            if faction in pact.factions:
                yield f"{deed} with {self.names.faction(pact.ally_of(faction))}"

    def land(self) -> Iterator[str]:
        teller, faction = self.teller, self.faction
        old, new = teller.held, teller.war.control
        changed = [p for p in sorted(new) if new[p] != old.get(p)]
        taken = [p for p in changed if new[p] == faction and p not in teller.capitols]
        yield from self._at("take", taken)
        yield from self._at("lose", [p for p in changed if old.get(p) == faction])
        yield from self._went("retreat to", self._own(Kind.RETREATED))
        yield from self._at("fortify", [e.province for e in self._own(Kind.FORTIFIED)])
        yield from self._at(
            teller.say("raise an army in"), [e.province for e in self._own(Kind.RAISED)]
        )
        yield from self._at("return in", [e.province for e in self._own(Kind.RETURNED)])
        yield from self._at("arrive in", [e.province for e in self._own(Kind.ARRIVED)])
        yield from self._went("march to", self._own(Kind.MOVED))

    def games(self) -> Iterator[str]:
        for events in self.results:
            yield from (
                self._open_game(e)
                for e in events
                if e.kind in OPEN_RESULTS and e.faction == self.faction
            )
            wins = [e for e in events if e.kind in WINS and self._tells_of(e)]
            for first in wins[:1]:
                beaten = listed([self._player(each.army) for each in wins])
                how = " by default" * (events[0].kind is Kind.UNPLAYED)
                yield f"{self._player(first.other)} beats {beaten}{self._in(first)}{how}."
            for draw in (e for e in events if e.kind is Kind.DRAWN and e.army in self.own):
                if events[0].kind is not Kind.UNPLAYED:
                    yield f"{listed([self._player(a) for a in draw.armies])} draw{self._in(draw)}."

    def _open_game(self, result: Event) -> str:
        one, other = (self._overlord(each or "") for each in (result.faction, result.other_faction))
        won = result.kind is Kind.OPEN_GAME_WON
        return (
            f"{one} beats {other} in an open game."
            if won
            else f"{one} and {other} draw an open game."
        )

    def _overlord(self, faction: str) -> str:
        holder = self.holders.get(self.teller.sources.state.overlord(faction).id)
        name = self.names.faction(faction)
        return f"{holder.name} ({name})" if holder and holder.name else name

    def losses(self) -> Iterator[str]:
        if fallen := [self.names.army(a) for a in self.teller.fallen if a in self.own]:
            yield f"{listed(fallen, MOST_NAMED)} {'have' if fallen[1:] else 'has'} fallen."

    def meetings(self) -> Iterator[str]:
        war, met = self.teller.war, []
        for province in self.teller.fresh_clashes:
            there = war.pieces_in(province)
            for army in [each for each in there if each in self.own][:1]:
                foes = dict.fromkeys(self._side(each) for each in war.foes(army, there))
                met += [f"{listed([*foes])} in {self.names.province(province)}"] * bool(foes)
        if met:
            yield f"They meet {_in_a_row(met)}."

    def _tells_of(self, win: Event) -> bool:
        """A garrison has no line, so its win is told in its victim's."""
        return (win.army if win.other in self.teller.war.garrisons else win.other) in self.own

    def _own(self, kind: Kind) -> list[Event]:
        return [
            e
            for e in self.teller.events
            if e.kind is kind and self.teller.faction(e) == self.faction
        ]

    def _went(self, deed: str, events: Sequence[Event]) -> Iterator[str]:
        """Of one who went into the fog, only the place that they left is known."""
        yield from self._at(deed, [each.to for each in events])
        yield from self._at("leave", [each.province for each in events if not each.to])

    def _at(self, deed: str, provinces: Sequence[str | None]) -> Iterator[str]:
        if names := [self.names.province(each) for each in dict.fromkeys(provinces) if each]:
            yield f"{deed} {listed(names, MOST_NAMED)}"

    def _in(self, event: Event) -> str:
        return f" in {self.names.province(event.province)}"

    def _player(self, army: str | None) -> str:
        holder = self.holders.get(seat_of(self.teller.sources.state, army))
        name = self.names.army(army)
        return f"{holder.name} ({name})" if holder and holder.name else name

    def _side(self, piece: str) -> str:
        war = self.teller.war
        return (
            self.names.faction(war.side(piece)) if piece in war.armies else self.names.army(piece)
        )
