"""The referee's pages for making teams, merging people and changing the map."""

import secrets
from dataclasses import replace

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_safe

from campaigns import gate
from campaigns.actions.reading import action_from
from campaigns.limits import MAX_FACTIONS
from campaigns.rules.errors import Refusal
from campaigns.storage import campaign_maps
from campaigns.teams.crowd import Place
from campaigns.teams.solver import ROLES
from refereedesk.briefings.proposal import Wishes
from refereedesk.map_library import catalogue
from refereedesk.web import access
from refereedesk.web.screens.visits import Visit, seated

COUNTS = range(2, MAX_FACTIONS + 1)


@require_http_methods(["GET", "HEAD", "POST"])
@seated("referee")
def teams(visit: Visit) -> HttpResponse:
    """A POST stores nothing. It shows the teams as the referee has rearranged them."""
    request = visit.request
    wishes, lobby = _wishes(request.GET), visit.briefer.briefing.lobby
    if lobby and lobby.teams_made and not request.GET:  # As Back is, after confirming.
        wishes = replace(wishes, as_seated=True)
    if request.method == "POST":
        form = request.POST
        columns = [form.get(key, "") for key in form if key.startswith("team-")]
        wishes = replace(wishes, places=_places(form), columns=columns, as_seated=False)
    values: dict[str, object] = {
        "wishes": wishes,
        "counts": COUNTS,
        "proposal": None,
        "problem": None,
    }
    try:
        values["proposal"] = visit.briefer.proposal(wishes)
    except Refusal as refusal:
        values["problem"] = visit.briefer.names.words.reword(refusal.message)
    return visit.render("lobby/teams.html", "lobby", 200, **values)


@require_safe
@seated("referee")
def merge(visit: Visit) -> HttpResponse:
    return visit.render("referee/merge.html", "people", people=visit.briefer.everyone())


def _wishes(query: QueryDict) -> Wishes:
    seed = query.get("seed", "")
    return Wishes(
        factions=next((count for count in COUNTS if str(count) == query.get("factions")), None),
        seed=int(seed) if seed.isdecimal() and len(seed) < 10 else 0,
        borrowing="borrowing" in query,
        as_seated="seated" in query,
    )


def _places(form: QueryDict) -> list[Place]:
    """`place-7` is like "elves/warlord", and `team-elves` is the faction that that team becomes."""
    places = []
    for key in form:
        person, (team, _, chosen) = key.removeprefix("place-"), form.get(key, "").partition("/")
        if person.isdecimal() and len(person) < 7:
            faction = form.get(f"team-{team}", team)
            places += [Place(int(person), faction, role) for role in ROLES if role == chosen]
    return places


@require_http_methods(["GET", "HEAD", "POST"])
@seated("referee")
def change_map(visit: Visit) -> HttpResponse:
    """The organiser's own maps are offered to the organiser alone."""
    request, briefer = visit.request, visit.briefer
    organiser, problem = access.is_organiser(request), None
    maps = [m for m in catalogue.everything() if m.playable and (organiser or m.kind != "own")]
    if request.method == "POST":
        key = request.POST.get("map", "")
        chosen = next((each for each in maps if each.key == key), None)
        if key and chosen is None:
            raise Http404
        digest = chosen and campaign_maps.keep(chosen.whole())
        action = action_from({"id": secrets.token_hex(8), "type": "set_map", "map": digest})
        try:
            gate.submit(briefer.campaign, action, [briefer.code], briefer.seat)
            return redirect("seat", briefer.campaign, briefer.seat)
        except Refusal as refusal:
            problem = refusal
    status = problem.status if problem else 200
    return visit.render("lobby/map.html", "lobby", status, maps=maps, problem=problem)
