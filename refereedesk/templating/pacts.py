"""Pacts on a page."""

from refereedesk.briefings.cast import Cast
from refereedesk.briefings.pacts import ShownOffer, ShownPact
from refereedesk.templating.helpers import as_filter


@as_filter
def of_faction(pacts: list[ShownPact], faction: str) -> list[ShownPact]:
    return [pact for pact in pacts if faction in pact.factions]


@as_filter
def open_to_offers(
    cast: Cast, faction: str, pacts: list[ShownPact], offers: list[ShownOffer]
) -> list[str]:
    """The factions to which this one can offer a pact now."""
    allies = {pact.ally_of(faction) for pact in of_faction(pacts, faction)}
    asked = {offer.to for offer in offers if offer.by == faction and not offer.declined}
    taken = {faction, *allies, *asked, *cast.left_the_war}
    return [team.id for team in cast.teams if team.id not in taken]
