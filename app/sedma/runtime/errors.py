"""The error that an operator can put right."""


class SetupError(Exception):
    """Sedma cannot start. The message is a plain line that says what to do."""
