"""How many tables one user can open in a day, which bounds what they keep in Redis."""

from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.limiter import Allowance

NEW_TABLES = Allowance("tables", burst=280, refill=1, every=5 * clock.MINUTE)


class OpenedTooManyError(RefusedError):
    def __init__(self, what: str) -> None:
        super().__init__("rate_limited", f"you have opened very many {what} today; wait a while")
