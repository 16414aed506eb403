"""A socket's requests about the daily deal."""

from msgspec import Struct

from sedma.web.asker import Asker


class DailyRequest(Struct, tag=str.lower):
    pass


class Daily(DailyRequest):
    pass


Requests = Daily


async def handle(request: DailyRequest, asker: Asker) -> None:
    raise NotImplementedError
