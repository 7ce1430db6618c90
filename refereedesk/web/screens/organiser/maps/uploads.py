"""Files that a page's script sends as the whole body of a request."""

from dataclasses import asdict
from functools import wraps

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse

from campaigns.maps.importing.choices import Choices, Imported, Undecided, title_of
from campaigns.maps.importing.kinds import kind_of, lacks_homelands
from campaigns.maps.reading import read_map
from campaigns.rules.errors import BadInput, Refusal, TooLarge
from refereedesk.map_library import jobs
from refereedesk.map_library.workshop import workshop
from refereedesk.web.screens.organiser.home import P, View


def answers_in_json(view: View[P]) -> View[P]:
    """Refusals too, which would otherwise be pages, since the request is not JSON."""

    @wraps(view)
    def answer(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Undecided as undecided:
            return JsonResponse({"question": asdict(undecided.question)})
        except Refusal as refusal:
            body = {"error": refusal.code, "message": refusal.message}
            return JsonResponse(body, status=refusal.status)

    return answer


def content(request: HttpRequest) -> bytes:
    try:
        return request.body
    except RequestDataTooBig:
        raise TooLarge("too_large", "An upload may be 20 MB at most.") from None


def imported(request: HttpRequest) -> Imported:
    """A map of any kind. The address holds the answers to any question that it has raised."""
    if request.content_type == "multipart/form-data":
        files = {name: each[0].read() for name, each in request.FILES.lists()}
    else:
        files = {"file": content(request)}
    said, file = request.GET, files.get("file", b"")
    kind, data = kind_of(file)
    if kind == "own" and not lacks_homelands(data):
        return Imported(read_map(data), [])
    if kind == "picture":
        raise BadInput("bad_map", "This is a picture, not a map file. Upload it as a picture.")
    choices = Choices(
        title=title_of(said.get("name", "")),
        name_by=said.get("name_by") or None,
        group_by=said.get("group_by") or None,
        only=said.get("only") or None,
        picture=files.get("picture"),
        ask="name" in said and "answered" not in said,
    )
    return workshop.run(jobs.import_map, file, choices)
