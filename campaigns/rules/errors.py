"""Refusals: a stable code for programs and a sentence for people."""


class Refusal(Exception):
    """Something cannot be done now. Nothing has changed."""

    status = 409
    has_own_words = False
    """A table game's message is not put into the event's words."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from another process, whatever its class's arguments."""
        return Exception.__new__, (type(self), *self.args), vars(self)


class BadInput(Refusal):
    """The request is wrong whatever the state of the campaign."""

    status = 422


class Forbidden(Refusal):
    """This seat may not do that."""

    status = 403


class UnknownCode(Refusal):
    """Whoever asks holds no badge that opens this."""

    status = 401

    def __init__(self) -> None:
        super().__init__(
            "unknown_code", "That code opens no seat. Check your badge, or ask a referee."
        )


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429


class Unavailable(Refusal):
    """The server cannot store anything just now. The same request may be sent again."""

    status = 503
