"""A refusal as JSON for programs, and as a page for people."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from campaigns.rules.errors import Refusal


def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return _answer(request, refusal.status, refusal.code, refusal.message)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _answer(request, 400, "bad_request", "The server could not make sense of that request.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _answer(request, 404, "not_found", "There is nothing at this address.")


def wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    response = _answer(request, 405, "wrong_method", f"This address takes only {allowed}.")
    response["Allow"] = allowed
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    return _answer(request, 500, "server_error", "Something went wrong, and nothing was changed.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "This page is out of date, or cookies are off. Reload it and try again."
    return _answer(request, 403, "csrf", message)


def _answer(request: HttpRequest, status: int, code: str, message: str) -> HttpResponse:
    response: HttpResponse
    if request.path.startswith("/api/") or request.content_type == "application/json":
        response = JsonResponse({"error": code, "message": message}, status=status)
    else:
        response = render(request, "front/refused.html", {"message": message}, status=status)
    if status == 401:
        response["WWW-Authenticate"] = "Bearer"
    return response
