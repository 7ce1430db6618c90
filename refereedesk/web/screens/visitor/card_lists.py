from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from battles import card_lists


@require_safe
def for_tables(request: HttpRequest, game: str) -> HttpResponse:
    """Open to all, as the practice tables are. It says which cards exist, and not who has them."""
    if game not in card_lists.games():
        raise Http404
    return JsonResponse({"cards": card_lists.for_forms(card_lists.games()[game])})
