"""What answers each request: a file for each feature, each with `handle(request, session)`.

A handler answers with `session.answer`, or raises `RefusedError`. In this folder mypy refuses a
`match` that leaves a request out.
"""

from collections.abc import Awaitable

from sedma import protocol
from sedma.protocol.wire import AnyRequest
from sedma.web.handlers import (
    admin,
    calls,
    coach,
    daily,
    evenings,
    groups,
    ladder,
    lesson,
    people,
    players,
    queue,
    tables,
)
from sedma.web.socket.session import Session


def dispatch(request: AnyRequest, session: Session) -> Awaitable[None]:  # noqa: C901
    if isinstance(request, protocol.tables.Requests):
        return tables.handle(request, session)
    if isinstance(request, protocol.queue.Requests):
        return queue.handle(request, session)
    if isinstance(request, protocol.players.Requests):
        return players.handle(request, session)
    if isinstance(request, protocol.calls.Requests):
        return calls.handle(request, session)
    if isinstance(request, protocol.people.Requests):
        return people.handle(request, session)
    if isinstance(request, protocol.coach.Requests):
        return coach.handle(request, session)
    if isinstance(request, protocol.groups.GroupPageRequest):
        return groups.handle(request, session)
    if isinstance(request, protocol.daily.Requests):
        return daily.handle(request, session)
    if isinstance(request, protocol.evenings.Requests):
        return evenings.handle(request, session)
    if isinstance(request, protocol.ladder.Requests):
        return ladder.handle(request, session)
    if isinstance(request, protocol.admin.OwnerRequests):
        return admin.handle(request, session)
    return lesson.handle(request, session)
