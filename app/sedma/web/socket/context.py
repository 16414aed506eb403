"""Who made a request, and the ways to answer them."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from sedma.services import Services
from sedma.tables.table import Player
from sedma.web.socket.limits import UserLimits
from sedma.web.views import Message


class RequestContext(NamedTuple):
    player: Player
    services: Services
    limits: UserLimits
    send: Callable[[Message], None]
    join: Callable[[str], Awaitable[None]]  # to a table, whose views then follow
