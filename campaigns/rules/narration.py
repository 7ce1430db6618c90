"""Events as sentences, each with its ruling."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from campaigns.rules.events import DIPLOMACY, Event, Kind
from campaigns.rules.orders import COMMAND_NAMES, Order
from campaigns.rules.pacts import PactOutline
from campaigns.rules.score_lines import Reason, ScoreLine
from campaigns.rules.size_lines import SizeLine
from campaigns.rules.vocabulary import Words
from campaigns.rules.war import MAX_ARMIES, Details, Scores, usual_id
from campaigns.rules.words import counted, listed

UNSAID = "\0"

SENTENCES: dict[Kind, tuple[str, str]] = {
    Kind.PLACED: ("S1", "{army} starts in {province}."),
    Kind.DEALT: ("S3", "{army} is dealt {cards}."),
    Kind.NO_ORDER: ("O4", "{army} had no order, and stays in {province}."),
    Kind.LATE: ("O4", "The order for {army} was late, and counts for nothing."),
    Kind.UNREADABLE: ("O4", "The card for {army} was unreadable, and counts for nothing."),
    Kind.STOOD: ("O1", "{army} stands in {province}, as ordered."),
    Kind.ENGAGED: ("O5", "{army} was at a table at the bell, and stays in {province}."),
    Kind.STILL_DESTROYED: ("O1", "{army} is destroyed, and did not order a Return."),
    Kind.STILL_ARRIVING: ("O1", "{army} has yet to arrive, and did not order a Return."),
    Kind.NOT_DESTROYED: ("O1", "{army} ordered a Return while alive, and stays in {province}."),
    Kind.CAPTURED: ("C1", "{army} captures {province}."),
    Kind.ALREADY_HELD: ("C1", "{army} had nothing to capture: its faction holds {province}."),
    Kind.CAPTURE_BLOCKED: ("C2", "{army} cannot capture {province}: {other} stands there."),
    Kind.MOVED: ("M1", "{army} moves from {province} to {to}."),
    Kind.NO_BORDER: ("M1", "{army} stays in {province}, which has no border with {to}."),
    Kind.SWAP_WON: ("M2", "{army} has the initiative over {other} at {to} (rolled {rolls})."),
    Kind.SWAP_LOST: (
        "M2",
        "{army} was ordered to {to}, lost the initiative to {other} (rolled {rolls}),"
        " and stays in {province}.",
    ),
    Kind.TOO_EARLY: ("R1", "{army} cannot return before the bell that ends turn {number}."),
    Kind.RETURNED: ("R2", "{army} returns in {province}."),
    Kind.ARRIVED: ("R2", "{army} arrives in {province}."),
    Kind.REFUSED: ("R3", "{army} is refused its Return: {province} is held by {faction}."),
    Kind.FACE_OFF: ("B1", "{army} faces off in {province}, at table {number}."),
    Kind.ENTERED: ("B5", "{army} joins the battle in {province}, at table {number}."),
    Kind.CLAIMED: ("E1", "{army} ends the war unopposed in {province}, and claims it."),
    Kind.VOTED_TRUCE: ("B1", "{army} offers a truce at table {number}."),
    Kind.VOTED_FIGHT: ("B1", "{army} chooses to fight at table {number}."),
    Kind.FIGHT: ("B1", "Table {number} fights."),
    Kind.TRUCE: ("B2", "Table {number} agrees a truce in {province}."),
    Kind.REPORTED: ("B4", "{other} reports that {army} has fallen."),
    Kind.ELIMINATED: ("B4", "{army} falls to {other} in {province}, in turn {number}."),
    Kind.FELL: ("B4", "{army} falls in {province} with no victor, in turn {number}."),
    Kind.STORMED: ("B6", "The Storm destroys {army} in {province}, in turn {number}."),
    Kind.BATTLE_OVER: ("B3", "The battle at table {number}, in {province}, is over."),
    Kind.CARDS_PLAYED: ("X1", "{army} plays {cards}."),
    Kind.CARDS_WON: ("X2", "{army} takes {cards} from {other}."),
    Kind.CARDS_REMOVED: ("X3", "{army} loses {cards} to the Storm."),
    Kind.CARDS_GIVEN: ("X4", "{army} gives {cards} to the Messenger."),
    Kind.CARDS_RECEIVED: ("X4", "The Messenger gives {cards} to {army}."),
    Kind.REPORT_WITHDRAWN: ("B4", "{army} withdraws its report."),
    Kind.REPORT_DISPUTED: ("B4", "{army} disputes the report of {other}."),
    Kind.REPORT_OVERRULED: ("B4", "The report of {army} is overruled."),
    Kind.LEFT_OPEN: ("B4", "The war ends with the report on {armies} still open."),
    Kind.FACTION_RETIRED: ("S2", "{faction} leave the war with {points}. Their land is neutral."),
    Kind.SET_STAKE: ("", "A referee sets the stake of {army} to {cards}."),
    Kind.FACTION_JOINED: ("S2", "{faction} join the war, with {number} of their home provinces."),
    Kind.ENLISTED: ("R2", "{army} joins the war, and may order a Return in turn {number}."),
    Kind.WITHDRAWN: ("X4", "{army} is withdrawn, leaving {cards} with the Messenger."),
    Kind.LEFT_THE_WAR: ("", "{army} is withdrawn."),
    Kind.SET_POSITION: ("", "A referee puts {army} in {province}."),
    Kind.SET_DESTROYED: ("", "A referee records {army} as destroyed in turn {number}."),
    Kind.SET_CARDS: ("", "A referee sets the hand of {army} to {cards}."),
    Kind.SET_CARRIED: ("", "A referee has the Messenger of {faction} carry {cards}."),
    Kind.SET_CONTROL: ("", "A referee gives {province} to {faction}."),
    Kind.MET_IN_FIGHT: ("D1", "{army} is in a fight in {province}, at table {number}."),
    Kind.BEATEN: ("D3", "{army} is beaten by {other} in {province}."),
    Kind.LOST: ("D3", "{army} is beaten in {province}, with no victor."),
    Kind.RETREATED: ("D3", "{army} retreats to {to}."),
    Kind.NO_REFUGE: ("D2", "{army} has nowhere to retreat to."),
    Kind.STOOD_AFTER_RETREAT: ("D3", "{army} has retreated, and so stays in {province}."),
    Kind.DRAWN: ("D4", "{armies} draw in {province}."),
    Kind.REPORTED_LOSS: ("D7", "{other} reports that {army} has lost."),
    Kind.REPORTED_DRAW: ("D7", "{army} reports a draw."),
    Kind.TAKEN: ("D5", "{faction} take {province} by their victory."),
    Kind.UNPLAYED: ("D6", "{armies} reported no result in {province} by the bell."),
    Kind.REPORT_STANDS: ("D8", "Nobody disputed the report on {armies}, so it stands."),
    Kind.CARRIES_ON: ("D8", "The report on {armies} is not settled, so the battle carries on."),
    Kind.GARRISON_PLACED: ("G1", "{army}, worth {points}, stands guard in {province}."),
    Kind.GARRISON_BLOCKS: ("G2", "{army} cannot capture {province}: {other} guards it."),
    Kind.MET_GARRISON: ("G3", "{army} meets the garrison in {province}, at table {number}."),
    Kind.GARRISON_BEATEN: ("G4", "{army} falls to {other} in {province}, and is gone for good."),
    Kind.GARRISON_FELL: ("G4", "{army} falls in {province} with no victor, and is gone for good."),
    Kind.CARDS_LOST: ("G4", "{army} loses {cards}, which nobody gets."),
    Kind.SET_GARRISON_GONE: ("", "A referee takes {army} off the map."),
    Kind.EARNED_BY_WIN: ("N2", "{faction} earn {points} for beating {other}."),
    Kind.EARNED_BY_OVERLORD: ("N2", "{faction} earn {points} for beating an Overlord, {other}."),
    Kind.EARNED_BY_DRAW: ("N2", "{faction} earn {points} for the draw."),
    Kind.EARNED_BY_LAND: ("N3", "{faction} earn {points} for their land."),
    Kind.AWARDED: ("N2", "A referee awards {faction} {points}: {text}"),
    Kind.PACT_OFFERED: ("T1", "{faction} offer {other_faction} {pact}."),
    Kind.PACT_TERMS: ("T1", "The terms: “{text}”"),
    Kind.OFFER_WITHDRAWN: ("T1", "{faction} withdraw their offer of a pact to {other_faction}."),
    Kind.OFFER_DECLINED: ("T1", "{faction} decline a pact with {other_faction}."),
    Kind.OFFER_LAPSED: ("T1", "The offer of a pact from {faction} to {other_faction} lapses."),
    Kind.PACT_MADE: ("T1", "{faction} and {other_faction} make {pact}."),
    Kind.ALLY_HOLDS: ("T3", "{army} cannot capture {province}: its allies, {faction}, hold it."),
    Kind.BREAKING_SEALED: ("T5", "{faction} seal the breaking of their pact with {other_faction}."),
    Kind.BREAKING_TAKEN_BACK: ("T5", "{faction} will keep their pact with {other_faction}."),
    Kind.END_PROPOSED: ("T5", "{faction} propose to end their pact with {other_faction}."),
    Kind.END_TAKEN_BACK: ("T5", "{faction} no longer ask to end their pact with {other_faction}."),
    Kind.END_AGREED: ("T5", "{faction} and {other_faction} agree to end their pact at the bell."),
    Kind.PACT_LAPSED: ("T5", "The pact between {faction} and {other_faction} lapses."),
    Kind.PACT_BROKEN: ("T5", "{faction} break their pact with {other_faction}."),
    Kind.PACT_TRAMPLED: ("T6", "{faction} break their pact with {other_faction} by a capture."),
    Kind.SIZED: ("L2", "{faction} field {size} in {province}."),
    Kind.FORTIFIED: ("L4", "{army} fortifies {province}."),
    Kind.ALREADY_FORTIFIED: ("L4", "{army} stands in {province}, which has a fort already."),
    Kind.FORT_NOT_HELD: ("L4", "{army} cannot fortify {province}, which is not its faction’s."),
    Kind.FORT_BLOCKED: ("L4", "{army} cannot fortify {province}: {other} stands there."),
    Kind.SET_FORT: ("", "A referee puts a fort in {province}."),
    Kind.SET_NO_FORT: ("", "A referee takes the fort from {province}."),
    Kind.OCCUPIED: ("L5", "{army} is unopposed in {province}, and claims it."),
    Kind.RAISED: ("L6", "{army} is raised in {province}."),
    Kind.SCORE_REACHED: ("L7", "{faction} have reached {points}, so the next turn is the last."),
    Kind.PAIRED: ("L8", "{faction} and {other_faction} are paired for an open game."),
    Kind.SITS_OUT: ("L8", "It is the turn of {faction} to sit out, since the numbers are odd."),
    Kind.OPEN_GAME_DECLINED: ("L8", "{faction} decline their open game with {other_faction}."),
    Kind.OPEN_GAME_LAPSED: ("L8", "The open game of {faction} and {other_faction} lapses."),
    Kind.OPEN_GAME_OFF: (
        "L8",
        "{faction} leave the war, so their open game with {other_faction} is off.",
    ),
    Kind.OPEN_WIN_REPORTED: ("L8", "It is reported that {faction} beat {other_faction}."),
    Kind.OPEN_DRAW_REPORTED: ("L8", "{faction} report a draw with {other_faction}."),
    Kind.OPEN_REPORT_WITHDRAWN: ("L8", "{faction} withdraw their report against {other_faction}."),
    Kind.OPEN_REPORT_DISPUTED: ("L8", "{faction} dispute the report of {other_faction}."),
    Kind.OPEN_REPORT_OVERRULED: ("L8", "The report on {faction} and {other_faction} is overruled."),
    Kind.OPEN_REPORT_STANDS: ("L8", "The report on {faction} and {other_faction} stands."),
    Kind.OPEN_GAME_CARRIES_ON: ("L8", "The open game of {faction} and {other_faction} carries on."),
    Kind.OPEN_GAME_LEFT: ("L8", "The open game of {faction} and {other_faction} is not settled."),
    Kind.OPEN_GAME_WON: ("L8", "{faction} beat {other_faction} in an open game."),
    Kind.OPEN_GAME_DRAWN: ("L8", "{faction} and {other_faction} draw an open game."),
    Kind.EARNED_BY_OPEN_GAME: ("L8", "{faction} earn {points} for their open game."),
}
WITHOUT_TABLES: dict[Kind, str] = {
    Kind.FACE_OFF: "{army} faces off in {province}.",
    Kind.ENTERED: "{army} joins the battle in {province}.",
    Kind.VOTED_TRUCE: "{army} offers a truce.",
    Kind.VOTED_FIGHT: "{army} chooses to fight.",
    Kind.FIGHT: "The face-off becomes a fight.",
    Kind.TRUCE: "A truce is agreed in {province}.",
    Kind.BATTLE_OVER: "The battle in {province} is over.",
    Kind.MET_IN_FIGHT: "{army} is in a fight in {province}.",
    Kind.MET_GARRISON: "{army} meets the garrison in {province}.",
}
WITHOUT_THE_STORM: dict[Kind, str] = {
    Kind.STORMED: "A referee destroys {army} in {province}, in turn {number}.",
    Kind.CARDS_REMOVED: "{army} loses {cards}, which nobody gets.",
}
"""For an event that names its own game, where only a program can still call it."""
HINTS: dict[Kind, str] = {
    Kind.VOTED_TRUCE: "",  # B1: votes are hidden.
    Kind.CARDS_PLAYED: "{army} has said what it plays.",  # X1: and so are stakes.
    Kind.SET_STAKE: "A referee corrects the stake of {army}.",
    Kind.FACTION_JOINED: "{faction} join the war.",
    Kind.FACTION_RETIRED: "{faction} leave the war.",
    Kind.SET_POSITION: "A referee puts {army} on the map.",
    **dict.fromkeys(
        (Kind.SET_CONTROL, Kind.SET_FORT, Kind.SET_NO_FORT), "A referee corrects the map."
    ),
    Kind.RETREATED: "{army} retreats.",
    Kind.TAKEN: "",
    **dict.fromkeys(DIPLOMACY, ""),  # T6: no Warlord hears of a pact from a screen.
}
"""Where leaving the place out of the sentence is not enough."""
COUNTED: dict[Reason, tuple[str, str]] = {
    "provinces": ("province", "provinces"),
    "rival_capitols": ("rival Capitol", "rival Capitols"),
    "wins": ("win", "wins"),
    "overlords": ("win over an Overlord", "wins over Overlords"),
    "draws": ("draw", "draws"),
}
REASONS: dict[Reason, str] = {"garrison": "Beating {}", "award": "{}"}
GATHERED: dict[Reason, str] = {
    "provinces_held": "Land{worth} held over the turns",
    "capitols_held": "Rival Capitols held over the turns",
    "earlier": "Earned in earlier turns",
}
"""These give no count, since a sum over many bells would be read as what is held now."""


@dataclass(frozen=True)
class Line:
    """A sentence for the journal, and the armies that it is about."""

    text: str
    ruling: str = ""
    armies: tuple[str, ...] = ()


@dataclass(frozen=True)
class Names:
    """What people call things. An id with no name stands for itself."""

    provinces: Mapping[str, str] = field(default_factory=dict)
    factions: Mapping[str, str] = field(default_factory=dict)
    armies: Mapping[str, str] = field(default_factory=dict)
    """Any other with a usual id, such as one that has been removed, has the usual name."""
    words: Words = field(default_factory=Words)
    two_rooms: bool = True
    chosen_scores: Mapping[str, int] = field(default_factory=dict)
    """A result whose players gave two scores is told with the one that has been chosen since."""

    def province(self, province: str | None) -> str:
        return self.provinces.get(province, province) if province else "nowhere"

    def faction(self, faction: str | None) -> str:
        return self.factions.get(faction, faction) if faction else "nobody"

    def army(self, army: str | None) -> str:
        """Or a side in an open game, which is a faction."""
        if army is None:
            return "nobody"
        return self.armies.get(army) or self._usual_armies.get(army) or self.faction(army)

    def numbered(self, faction: str, number: int) -> str:
        """What an army is called, and a Warlord's seat: "Elves 2". Number 0 is the Overlord's."""
        return f"{self.faction(faction)} {number or self.words.reword('Overlord')}"

    @cached_property
    def _usual_armies(self) -> dict[str, str]:
        numbers = range(1, MAX_ARMIES + 1)
        return {usual_id(f, n): self.numbered(f, n) for f in self.factions for n in numbers}

    def order(self, order: Order) -> str:
        command = COMMAND_NAMES[order.command]
        return f"{command} to {self.province(order.to)}" if order.moves else command

    def source(self, source: str) -> str:
        """What an order came by."""
        return "referee" if source == "card" and not self.words.order_cards else source

    def tell(self, event: Event) -> Line:
        ruling = SENTENCES[event.kind][0]
        return Line(self._filled(self._sentence(event.kind), event), ruling, event.armies)

    def story(self, event: Event, turn: int) -> str:
        """The sentence for an account of `turn`, which need not say which turn that is."""
        sentence = self._sentence(event.kind)
        undated = sentence.replace(", in turn {number}", "")
        return self._filled(undated if (event.number or 0) >= turn else sentence, event)

    def hint(self, event: Event) -> str:
        """The sentence with its places left out, for a screen that Warlords may glance at."""
        placeless = re.sub(", in {province},| in {province}", "", self._sentence(event.kind))
        unplaced = replace(event, province=UNSAID, to=UNSAID)
        return self._filled(HINTS.get(event.kind, placeless), unplaced)

    def _sentence(self, kind: Kind) -> str:
        if kind in WITHOUT_TABLES and not self.words.table_numbers:
            return WITHOUT_TABLES[kind]
        if kind in WITHOUT_THE_STORM and self.words.game:
            return WITHOUT_THE_STORM[kind]
        return SENTENCES[kind][1]

    def _filled(self, sentence: str, event: Event) -> str:
        told = self.words.template(sentence).format(
            armies=listed([self.army(army) for army in event.armies]),
            army=self.army(event.army),
            other=self.army(event.other),
            province=self.province(event.province),
            to=self.province(event.to),
            faction=self.faction(event.faction),
            other_faction=self.faction(event.other_faction),
            pact=event.pact and a_pact(event.pact),
            number=event.number,
            cards=self.cards(event.number or 0),
            points=self.points(event.number or 0),
            size=self.size(event.number or 0),
            rolls=", then ".join(map(str, event.rolls)),
            text=event.text,
        )
        return " ".join([told, *self.details(event.details)]) if told else ""

    def points(self, count: int) -> str:
        return "\N{MINUS SIGN}" * (count < 0) + self.words.reword(counted(abs(count), "point"))

    def size(self, size: int) -> str:
        return f"{size:,} {self.words.size_unit or 'points'}"

    def size_line(self, line: SizeLine) -> str:
        return {
            "base": self.words.reword("The army"),
            "holding": f"Holding {self.province(line.province)}",
            "support": self.words.reword(
                f"Support from {line.count} arm{'y' if line.count == 1 else 'ies'}"
            ),
            "fort": "The fort",
            "behind": f"{counted(line.count, 'province')} behind",
            "cap": "Over the limit",
        }[line.reason]

    def cards(self, count: int) -> str:
        return self.words.reword(cards(count))

    def details(self, details: Details | None) -> list[str]:
        """A sentence for each thing that a result says besides who won."""
        if details is None:
            return []
        details = details.as_chosen(self.chosen_scores)
        said = {
            "It is a forfeit.": details.forfeit,
            "It is crushing.": details.crushing,
            f"The score: {self.scores(details.scores)}.": details.scores,
            f"Also given: {self.scores(details.other_scores or {})}.": details.other_scores,
            f"“{details.note}”": details.note,
        }
        return [sentence for sentence, holds in said.items() if holds]

    def scores(self, scores: Scores) -> str:
        """The highest first: "78 for Elves 1, 62 for Dwarves 2"."""
        best_first = sorted(scores.items(), key=lambda each: (-each[1], each[0]))
        return ", ".join(f"{score:.10g} for {self.army(army)}" for army, score in best_first)

    def score_line(self, line: ScoreLine) -> str:
        """What its points are for, such as "3 provinces"."""
        if line.reason in REASONS:
            times = {1: "", 2: ", twice"}.get(line.count, f", {line.count} times")
            return REASONS[line.reason].format(line.text) + times
        # Provinces of each value have a line of their own, and those must not read alike.
        worth = f" worth {self.points(line.each)}" * (line.each != 1)
        if line.reason in GATHERED:
            return GATHERED[line.reason].format(worth=worth)
        things = self.words.reword(counted(line.count, *COUNTED[line.reason]))
        if line.reason == "provinces" and worth:
            return things + worth + " each" * (line.count > 1)
        return things


def a_pact(outline: PactOutline) -> str:
    until = f" to the end of turn {outline.last_turn}" if outline.last_turn else ""
    return f"{'an open' if outline.open else 'a secret'} pact{until}"


def cards(count: int) -> str:
    return counted(count, "resource card")
