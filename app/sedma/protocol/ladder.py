"""The ladder of computer opponents."""

from sedma.protocol.base import Message, Request
from sedma.protocol.queue import Players
from sedma.protocol.views import View


class LadderAnswer(Message):
    step: int
    best: int
    steps: int
    under_way: int | None  # the number of players in the match that `climb` would resume


class LadderRequest(Request[LadderAnswer]):
    pass


class ClimbRequest(Request[View]):
    """Resume the player's ladder match, or else open one of this size on their step."""

    players: Players


Requests = LadderRequest | ClimbRequest
