"""The one kind of error that a user can mend. Any other exception is a bug."""


class InputError(ValueError):
    """Carries a code and facts for an application to word, and plain English for a terminal."""

    def __init__(self, code: str, message: str, **facts: object) -> None:
        super().__init__(message.format(**facts))
        self.code = code
        self.facts = facts
