"""A socket's requests about replays, reviews and hints."""

from msgspec import Struct

from sedma.web.asker import Asker


class CoachRequest(Struct, tag=str.lower):
    pass


class Replay(CoachRequest):
    pass


Requests = Replay


async def handle(request: CoachRequest, asker: Asker) -> None:
    raise NotImplementedError
