"""The lesson."""

from sedma.lesson.steps import lesson_after
from sedma.protocol.lesson import LessonRequest
from sedma.web.socket.session import Session


async def handle(request: LessonRequest, session: Session) -> None:
    session.answer(request, lesson_after(request.moves))
