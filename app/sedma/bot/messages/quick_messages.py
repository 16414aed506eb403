"""Keeps the answer to a player's latest /quick true, and tells them how the search ended."""

import msgspec

from sedma.bot.messages.deep_links import DeepLinks
from sedma.bot.messages.keyboards import Keyboards
from sedma.bot.messages.quick_text import QuickText
from sedma.bot.messages.texts import Texts, texts_for
from sedma.bot.outbox import ChatAddress, Outbox
from sedma.calls.call import Group
from sedma.matchmaking.jobs import PlaceLapsed, PlayerMatched
from sedma.matchmaking.place import Wish
from sedma.protocol.queue import Matched, Queued, WouldResign
from sedma.runtime import clock
from sedma.services import Services
from sedma.store.jobs import Job
from sedma.store.keys import key
from sedma.tables.names import shown_name
from sedma.tables.table import Player

_LIFETIME = clock.HOUR
# A lead in revisions over the refreshes that are under way.
_PAST_ANY_REFRESH = 100

# It starts from the time, so it still grows after the key has expired.
_NEXT_REVISION = """
redis.call('SET', KEYS[1], ARGV[1], 'NX')
redis.call('PEXPIRE', KEYS[1], ARGV[2])
return redis.call('INCR', KEYS[1])
"""


class Search(msgspec.Struct, frozen=True, tag_field="format", tag="search/1"):
    player: Player
    command_id: int
    chat: ChatAddress = msgspec.field(name="venue")
    since: int = msgspec.field(default_factory=clock.now)

    @property
    def name(self) -> str:
        return f"quick-{self.command_id}"

    @property
    def group(self) -> Group | None:
        chat = self.chat
        return None if chat.private else Group(chat.chat_id, chat.topic, chat.reply_to)


class CheckPlace(Job, frozen=True, tag="check-place/1"):
    """The app can change or end a place too, and that leaves no job."""

    player_id: str
    shown: tuple[int, bool]  # players, people_only
    any_size: bool = False
    asking: bool = False


class QuickMessages:
    def __init__(self, services: Services, outbox: Outbox, links: DeepLinks) -> None:
        self._services = services
        self._links = links
        self._redis = services.worker.store.redis
        self._outbox = outbox

    async def follow(self, search: Search) -> None:
        """Make this the message that tells of the player's place, and retire the one before."""
        player = search.player
        before = await self._read(player.id)
        await self._redis.set(_key(player.id), msgspec.json.encode(search), px=_LIFETIME)
        if before and (before.chat, before.name) != (search.chat, search.name):
            texts = await self._texts(before.chat, player)
            html = texts.html("quick-earlier", name=texts.name(shown_name(player)))
            revision = await self._revision(player.id)
            await self._outbox.show(before.chat, before.name, revision, html, None)

    async def refresh(self, player_id: str) -> None:
        if await self._read(player_id) is None:
            return
        # The revision comes first, so the highest one goes with the latest reading.
        revision = await self._revision(player_id)
        if (search := await self._read(player_id)) is None:
            return
        queue = self._services.queue
        status = await queue.status(player_id)
        html, keyboard = (await self.text(search)).search(
            status,
            await queue.last_wish(player_id),
            findable=isinstance(status, Matched) and bool(await queue.crowd.findable_at(player_id)),
            alert=await queue.crowd.alert(player_id) is not None,
            told=(await self._services.players.listing(player_id)).told,
        )
        await self._outbox.show(search.chat, search.name, revision, html, keyboard)
        if search.chat.private and await self._read(player_id) is None:
            await self._outbox.forget(search.chat.chat_id)  # They were forgotten meanwhile.
        elif isinstance(status, Queued):
            await self._check_later(_check_of(player_id, status))

    async def warn(self, search: Search, left: WouldResign, wish: Wish) -> None:
        """Ask before a search resigns a match. The answer turns this message into the search's."""
        html, keyboard = (await self.text(search)).warning(left, wish)
        await self.follow(search)
        revision = await self._revision(search.player.id)
        await self._outbox.show(search.chat, search.name, revision, html, keyboard)

    async def check(self, job: CheckPlace) -> None:
        status = await self._services.queue.status(job.player_id)
        if isinstance(status, Queued) and _check_of(job.player_id, status) == job:
            await self._check_later(job)
        else:
            await self.refresh(job.player_id)

    async def tell_of_match(self, job: PlayerMatched) -> None:
        """An edit makes no sound. The table calls whoever is not looking at it."""
        await self.refresh(job.player.id)

    async def tell_of_lapse(self, job: PlaceLapsed) -> None:
        player = job.player
        await self.refresh(player.id)
        search = await self._read(player.id)
        if search and await self._services.queue.status(player.id) is None:
            texts = await self._texts(search.chat, player)
            html = texts.html("quick-lapsed", name=texts.name(shown_name(search.player)))
            await self._outbox.send(search.chat, html, once=f"lapsed-{search.since}")

    async def rename(self, player: Player) -> None:
        if search := await self._read(player.id):
            renamed = msgspec.structs.replace(search, player=search.player.renamed(player))
            await self._redis.set(
                _key(player.id), msgspec.json.encode(renamed), xx=True, keepttl=True
            )
            await self.refresh(player.id)

    async def forget(self, player_id: str) -> None:
        search = await self._read(player_id)
        if search and not search.chat.private:
            # Or the group would read for ever that they, by name, are looking for a match.
            html = (await self._texts(search.chat, search.player)).html("quick-forgotten")
            revision = await self._revision(player_id) + _PAST_ANY_REFRESH
            await self._outbox.show(search.chat, search.name, revision, html, None)
        await self._redis.delete(_key(player_id), _key(player_id, "revision"))

    async def text(self, search: Search) -> QuickText:
        texts = await self._texts(search.chat, search.player)
        keyboards = Keyboards(texts, self._links, search.chat.private)
        return QuickText(keyboards, search.player, search.command_id)

    async def _texts(self, chat: ChatAddress, player: Player) -> Texts:
        settings = await self._services.groups.settings(str(chat.chat_id))
        return texts_for(settings.language or player.language)

    async def _read(self, player_id: str) -> Search | None:
        stored = await self._redis.get(_key(player_id))
        return msgspec.json.decode(stored, type=Search) if stored else None

    async def _revision(self, player_id: str) -> int:
        script = self._services.worker.store.script(_NEXT_REVISION)
        return int(await script([_key(player_id, "revision")], [clock.now(), _LIFETIME]))

    async def _check_later(self, job: CheckPlace) -> None:
        worker = self._services.worker
        await worker.jobs.add(job.player_id, job, clock.now() + worker.timings.search_check)


def _check_of(player_id: str, status: Queued) -> CheckPlace:
    shown = status.players, status.people_only
    return CheckPlace(player_id, shown, status.any_size, bool(status.asking))


def _key(player_id: str, *parts: str) -> str:
    return key(player_id, "player", player_id, "search", *parts)
