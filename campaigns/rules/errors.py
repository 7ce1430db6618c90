"""Refusals: a stable code for programs and a sentence for people."""


class Refusal(Exception):
    """Something cannot be done now. Nothing has changed."""

    status = 409

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class BadInput(Refusal):
    """The request is wrong whatever the state of the campaign."""

    status = 422


class Forbidden(Refusal):
    """This seat may not do that."""

    status = 403
