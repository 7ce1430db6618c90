"""The rulings that an event may change. Each default is the rulebook's event."""

from dataclasses import dataclass
from typing import Literal

from campaigns.rules.declarations import BATTLES, COMMAND, FINE_POINTS, LAND, SCORE, declared
from campaigns.rules.errors import BadInput, Refusal

RIVAL_CAPITOL_POINTS = 3
LARGEST_SIZE = 99_999


@dataclass(frozen=True)
class Options:
    capture_under_truce: bool = FINE_POINTS.option(
        False,
        "Capture under a truce",
        "A rival who stands there stops it only by controlling the province, or capturing too.",
    )
    friendly_swaps_pass: bool = FINE_POINTS.option(
        False, "Team-mates pass each other", "Otherwise they roll for initiative, like rivals."
    )
    return_delay: int = FINE_POINTS.option(2, "Bells until a Return", example=3)
    refusal_limit: int | None = FINE_POINTS.option(
        None, "Refusals in a row", "Leave it empty for no limit.", example=2
    )
    coup: bool = FINE_POINTS.option(
        False, "Coups", "Warlords can replace their Overlord.", when="people=one_a_seat|coup"
    )
    unique_warlords: bool = FINE_POINTS.option(
        False, "Unique warlords", "No card is registered twice.", when="!game|unique_warlords"
    )
    warlords_see_position: bool = FINE_POINTS.option(
        False, "Warlords see where they are", "For beginners.", when="sight=rooms"
    )
    messengers_see_map: bool = FINE_POINTS.option(
        False, "Messengers see the map", "For beginners.", when="sight=rooms messengers"
    )

    orders_from: Literal["warlord", "overlord"] = COMMAND.option(
        "warlord",
        "Who gives the orders",
        choices={"warlord": "Each army’s Warlord", "overlord": "The Overlord, for the whole team"},
        when="!sight=rooms|orders_from=overlord",
    )
    sight: Literal["rooms", "open", "fog"] = COMMAND.option(
        "rooms",
        "Who sees the map",
        choices={
            "rooms": "Two rooms: only the War Room",
            "open": "Open: everyone sees everything",
            "fog": "Fog: a team sees what is near it",
        },
    )
    messengers: bool = COMMAND.option(
        True, "Messengers", "Each team has a seat for one.", fixed=True
    )
    resource_cards: bool = COMMAND.option(
        True, "Resource cards", "They are dealt, and staked in fights.", fixed=True
    )
    overlord_army: bool = COMMAND.option(
        False,
        "Each Overlord has an army",
        "Beside the team’s others.",
        when="!sight=rooms|overlord_army",
        fixed=True,
    )
    orders_while_engaged: bool = COMMAND.option(
        False, "An engaged army may leave an order", "It counts if the army is free at the bell."
    )
    answer_seconds: int = COMMAND.option(
        30,
        "Seconds to refuse a Return",
        "With 0 no turn waits, and standing answers alone count.",
        most=14 * 24 * 3600,
        example=0,
        when="!refusal_limit=0",
    )
    ring_when_ready: bool = COMMAND.option(
        False,
        "Ring when everyone is ready",
        "The bell rings early once every faction has said so, and no battle is open.",
    )
    pacts: bool = COMMAND.option(True, "Pacts", "Overlords can make them, and break them.")
    neutral_referee: bool = COMMAND.option(
        False,
        "No referee plays",
        "Then the desk shows everything. Otherwise it hides the players’ secrets until you look.",
        when="!sight=rooms",
    )

    face_offs: Literal["vote", "fight"] = BATTLES.option(
        "vote",
        "When rivals meet",
        choices={
            "vote": "They vote: truce or fight",
            "fight": "They fight, unless all agree a truce",
        },
    )
    defeat: Literal["destroyed", "retreat"] = BATTLES.option(
        "destroyed",
        "A beaten army",
        choices={"destroyed": "Is destroyed", "retreat": "Retreats, unless it was crushed"},
        of_results=True,
    )
    victor_takes_province: bool = BATTLES.option(
        False, "The victor takes the province", "At once, with no capture order.", of_results=True
    )
    unplayed: Literal["carry_on", "holder"] = BATTLES.option(
        "carry_on",
        "A battle that is unplayed at the bell",
        choices={"carry_on": "Carries on", "holder": "Goes to the province’s holder"},
    )
    reports_stand: bool = BATTLES.option(
        False,
        "Undisputed reports stand",
        "After a day, or a quarter of the turn, the bell settles them without a referee.",
    )

    score_land: Literal["at_end", "each_turn"] = SCORE.option(
        "at_end", "Land scores", choices={"at_end": "At the end", "each_turn": "At every bell"}
    )
    points_win: int = SCORE.option(0, "Points for beating an army", unit="point", of_results=True)
    points_draw: int = SCORE.option(0, "Points for a draw", unit="point", of_results=True)
    points_overlord: int = SCORE.option(
        0,
        "Points for beating an Overlord’s army",
        unit="point",
        example=5,
        when="overlord_army",
        of_results=True,
    )
    points_capitol: int = SCORE.option(
        RIVAL_CAPITOL_POINTS, "Points for a rival’s Capitol", example=2
    )
    capitol_to_win: bool = SCORE.option(
        True, "The winner must hold their Capitol", "Otherwise the score alone decides."
    )

    army_size: int = LAND.option(
        0,
        "The size of an army",
        "In your game, such as 2000. With 0, battles have no sizes.",
        most=LARGEST_SIZE,
        example=2000,
        when="!sight=rooms|army_size",
    )
    size_support: int = LAND.option(
        0,
        "Added for each supporting army",
        "One more in the battle, or one that stands free next to it.",
        most=LARGEST_SIZE,
        example=200,
        when="army_size",
    )
    size_fortified: int = LAND.option(
        0,
        "Added for a fort",
        "With any, armies can be ordered to Fortify.",
        most=LARGEST_SIZE,
        example=250,
        when="army_size|size_fortified",
    )
    size_behind: int = LAND.option(
        0,
        "Added for each province behind",
        "It helps the smaller faction in a battle.",
        most=LARGEST_SIZE,
        example=50,
        when="army_size",
    )
    size_cap: int | None = LAND.option(
        None,
        "The most that bonuses add",
        "Leave it empty for no limit.",
        most=LARGEST_SIZE,
        example=500,
        when="army_size",
    )
    claims: Literal["at_end", "each_turn"] = LAND.option(
        "at_end",
        "An unopposed army claims its province",
        choices={"at_end": "At the end", "each_turn": "At every bell"},
        when="!sight=rooms|claims=each_turn",
    )
    provinces_per_army: int | None = LAND.option(
        None,
        "Provinces for each new army",
        "Leave it empty, and no army is raised.",
        least=1,
        unit="province",
        example=3,
        when="!sight=rooms|provinces_per_army",
    )
    points_to_win: int | None = LAND.option(
        None,
        "The score that ends the war",
        "Once a faction has it, the next turn is the last. Leave it empty for none.",
        least=1,
        most=LARGEST_SIZE,
        unit="point",
        example=30,
        when="!sight=rooms|points_to_win",
    )
    open_games: bool = LAND.option(
        False,
        "Open games",
        "Factions with no battle are paired, so that everyone has a game.",
        when="!sight=rooms|open_games",
    )

    def return_turn(self, destroyed_turn: int) -> int:
        """R1: the first turn whose bell can bring the army back."""
        return destroyed_turn + self.return_delay - 1

    @property
    def two_rooms(self) -> bool:
        return self.sight == "rooms"

    @property
    def results_count(self) -> bool:
        """Whether a result does more than the rulebook's elimination."""
        return any(getattr(self, name) != OPTIONS[name].default for name in OF_RESULTS)

    @property
    def full_results(self) -> bool:
        """Whether pages offer draws, forfeits and the game's score (D4, D7, D9)."""
        settles = self.reports_stand or self.unplayed == "holder"
        return self.results_count or settles or not self.two_rooms

    def require_resource_cards(self) -> None:
        if not self.resource_cards:
            raise Refusal("no_resource_cards", "This event has no cards to deal, pass or stake.")

    def require_workable(self) -> None:
        """F6, as far as the options alone decide it."""
        if self.two_rooms and self.orders_from == "overlord":
            raise unworkable("Overlords who give the orders need an open or a fogged map")
        if self.two_rooms and self.overlord_army:
            raise unworkable("Overlords who lead an army need an open or a fogged map")
        if self.two_rooms and self.army_size:
            why = "In two rooms, a battle's card would tell Warlords of the map"
            raise unworkable("Army sizes need an open or a fogged map", why)
        if self.two_rooms and self.provinces_per_army:
            raise unworkable("New armies, which Overlords lead, need an open or a fogged map")


OPTIONS = declared(Options, "rules/")
OF_RESULTS = {name for name, each in OPTIONS.items() if each.of_results}


def unworkable(need: str, why: str = "") -> BadInput:
    why = why or "In two rooms, whoever sees the map may not enter the Battle Room"
    return BadInput("unworkable_options", f"{need}. {why} (F6).")
