"""Files that a page's script sends as the whole body of a request."""

from functools import wraps

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse

from campaigns.maps.reading import parse_map_file, read_map
from campaigns.maps.schema import MapFile
from campaigns.rules.errors import Refusal, TooLarge
from refereedesk.web.screens.organiser.home import P, View


def answers_in_json(view: View[P]) -> View[P]:
    """Refusals too, which would otherwise be pages, since the request is not JSON."""

    @wraps(view)
    def answer(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Refusal as refusal:
            body = {"error": refusal.code, "message": refusal.message}
            return JsonResponse(body, status=refusal.status)

    return answer


def content(request: HttpRequest) -> bytes:
    try:
        return request.body
    except RequestDataTooBig:
        raise TooLarge("too_large", "An upload may be 20 MB at most.") from None


def map_file(request: HttpRequest) -> MapFile:
    return read_map(parse_map_file(content(request)))
