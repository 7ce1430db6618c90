"""ASGI's types, and whole answers in its messages."""

from collections.abc import Awaitable, Callable
from typing import Any

from django.http import HttpResponse, JsonResponse

from campaigns.rules.errors import Refusal

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]


def with_length(message: Message, length: int) -> list[tuple[bytes, bytes]]:
    others = [(key, value) for key, value in message["headers"] if key != b"content-length"]
    return [*others, (b"content-length", str(length).encode())]


async def answer(send: Send, response: HttpResponse) -> None:
    response["Content-Length"] = len(response.content)
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})


def as_response(refusal: Refusal) -> HttpResponse:
    return JsonResponse({"error": refusal.code, "message": refusal.message}, status=refusal.status)
