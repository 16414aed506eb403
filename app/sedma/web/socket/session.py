"""A signed-in socket: what a handler works with, and what the socket is told unasked."""

from collections.abc import Awaitable, Callable

from msgspec import UNSET

from sedma.protocol.base import AnswerT, Message, Request, RequestId
from sedma.protocol.calls import CallsChanged
from sedma.protocol.coach import ReviewAnswer, ReviewRequest
from sedma.protocol.players import HelloRequest, RestrictionChanged, Welcome
from sedma.protocol.queue import QueueChanged
from sedma.protocol.refusal import Refusal, RefusedError
from sedma.protocol.wire import AnyRequest, read_notice
from sedma.runtime.rate_limit import TokenBucket
from sedma.services import Services
from sedma.store.notices import channel_of
from sedma.tables.table import Player
from sedma.web.socket.banners import Banners
from sedma.web.socket.evening_watches import EveningWatches
from sedma.web.socket.limits import UserLimit, UserLimits
from sedma.web.socket.name_news import NameNews
from sedma.web.socket.queue_place import QueuePlace
from sedma.web.socket.watch import Watches
from sedma.web.socket.weights import weight_of
from sedma.web.socket.writer import SocketWriter

_FOLLOWED_REVIEWS = 32


class Session:
    def __init__(
        self,
        player: Player,
        writer: SocketWriter,
        services: Services,
        limits: UserLimits,
        budget: TokenBucket,
        *,
        owner: bool = False,
    ) -> None:
        self.player = player  # as others see them
        self._signed_in = player
        self.is_owner = owner
        self.writer = writer
        self.services = services
        self.limits = limits
        self._budget = budget
        self.watches = Watches(player.id, writer, services.bot.invitation_link)
        self.queue_place = QueuePlace(player, writer, services, self.join, self.watches)
        self.banners = Banners(player.id, writer, services)
        self.evenings = EveningWatches(player.id, writer, services)
        self.name_news = NameNews(services.worker, writer)
        self._reviews: dict[object, RequestId | None] = {}  # by match, deal and seat

    @property
    def looking(self) -> bool:
        return self.watches.looking

    async def arrive(self) -> None:
        """Before anything stores the player's name."""
        self._rename(await self.services.players.restrictions.arrive(self._signed_in))

    async def start(self, hello: HelloRequest) -> None:
        codes = [table.code for table in await self.services.tables.open_tables(self.player.id)]
        self.services.worker.pubsub.subscribe(channel_of(self.player.id), self._notice)
        self.answer(hello, Welcome(codes, self.player.name, self.is_owner or UNSET))
        if hello.announcements:
            self.services.admin.announcements.listen(self.writer.send)

    def end(self) -> None:
        self.services.worker.pubsub.unsubscribe(channel_of(self.player.id), self._notice)
        self.services.admin.announcements.stop_telling(self.writer.send)
        self.queue_place.end()
        self.banners.end()
        self.name_news.end()
        self.evenings.close()
        self.watches.close()

    async def look(self, looking: bool) -> None:
        self.watches.set_looking(looking)
        await self.banners.look(looking)

    def answer(self, request: Request[AnswerT], message: AnswerT) -> None:
        self.writer.send(message, request.id)

    def answer_later(
        self, request: Request[AnswerT], work: Callable[[], Awaitable[AnswerT]]
    ) -> None:
        """For work that this socket's moves must not wait for, such as the coach's."""

        async def finish() -> None:
            try:
                self.answer(request, await work())
            except Exception as error:
                self.writer.refuse(error, request.id)

        self.services.worker.tasks.spawn(finish())

    def admit(self, request: AnyRequest) -> None:
        """Take its weight from the user's budget on this worker."""
        if weight := weight_of(request):
            if not self._budget.available():
                raise RefusedError("rate_limited", "too many costly requests; wait a little")
            self.charge(weight)

    def charge(self, weight: int) -> None:
        """For a request that has turned out dearer than its own weight."""
        self._budget.charge(weight)

    async def spend(self, limit: UserLimit) -> None:
        if not await limit.take(self.player.id):
            raise RefusedError("rate_limited", "too many of those; wait a little")

    async def join(self, code: str, request_id: RequestId | None = None) -> None:
        """Sit at a table and watch it."""
        room = self.services.tables.room(code)
        await self.services.tables.join(self.player, code, watching=self.looking)
        self.watches.show(room, request_id)

    def follow_review(self, request: ReviewRequest, first: ReviewAnswer) -> None:
        """Its progress or failure comes as a notice. A failure repeats the id on this socket."""
        self.answer(request, first)
        if first.review is None:
            review = request.match, request.deal, request.seat
            self._reviews.pop(review, None)  # so that the latest comes last
            self._reviews[review] = request.id
            if len(self._reviews) > _FOLLOWED_REVIEWS:
                del self._reviews[next(iter(self._reviews))]

    async def _follow_restriction(self) -> None:
        self._rename(await self.services.players.restrictions.shown(self._signed_in))

    def _rename(self, shown: Player) -> None:
        self.player = self.player.renamed(shown)
        self.queue_place.rename(shown)

    def _notice(self, published: bytes | None) -> None:
        if published is None:
            self.banners.catch_up()
            self.queue_place.catch_up()  # The app asks for the rest when it wakes.
            return
        match notice := read_notice(published):
            case QueueChanged():
                self.services.worker.tasks.through_outages(self.queue_place.refresh)
            case RestrictionChanged():
                self.services.worker.tasks.through_outages(self._follow_restriction)
            case CallsChanged():
                self.banners.catch_up()
            case Refusal():
                # An older worker does not say which review failed.
                review = notice.review or next(reversed(self._reviews), None)
                self.writer.send(notice, self._reviews.pop(review, None))
            case Message():
                self.writer.send(notice)
