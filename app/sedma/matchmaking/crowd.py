"""Who is about: the counts that a searcher is shown, and the alert for when there is nobody."""

from sedma.calls.call import Group
from sedma.matchmaking.asking import OFFERS
from sedma.matchmaking.cancellations import Cancellations
from sedma.matchmaking.kept_out import refuse_if_kept_out
from sedma.matchmaking.live.standbys import Standbys
from sedma.matchmaking.live.storage import Storage
from sedma.matchmaking.offers import Offers
from sedma.matchmaking.pairing import in_turn
from sedma.matchmaking.place import LastSearch, Place, Standby
from sedma.players.service import Players
from sedma.protocol import queue as protocol
from sedma.runtime import clock
from sedma.store.headcount import Headcount
from sedma.store.keys import QUEUE_OWNER, key
from sedma.tables.names import shown_names
from sedma.tables.table import Player

_NAMED = 5
PLAYING = key(QUEUE_OWNER, "queue", "playing")


class Crowd:
    def __init__(
        self,
        storage: Storage,
        players: Players,
        offers: Offers,
        playing: Headcount,
        cancellations: Cancellations,
    ) -> None:
        self._storage = storage
        self._standbys = Standbys(storage)
        self._players = players
        self._offers = offers
        self.playing = playing
        self._cancellations = cancellations

    async def seen_by(self, player_id: str) -> protocol.Crowd:
        look, now = await self._standbys.look(player_id), clock.now()
        others = [p for p in look.sample if p.player.id != player_id and p.is_held(now)]
        return protocol.Crowd(
            waiting=max(look.places - len(look.sample), 0) + len(others),
            searchers=await self._searchers(player_id, in_turn(others)[:_NAMED]),
            findable=look.findable,
            playing=await self.playing.count(),
            findable_at=await self.findable_at(player_id),
            alert=await self.alert(player_id),
            alert_calls=OFFERS,
            barred_for=await self._cancellations.barred_for(player_id),
            kept_out=(await self._players.restrictions.of(player_id)).kept_out,
        )

    async def searching(self) -> int:
        return (await self.seen_by("")).waiting

    async def findable_at(self, player_id: str) -> str | None:
        standby = await self._standbys.get("playing", player_id)
        if standby is None or standby.until <= clock.now():
            return None
        return game.code if (game := await self._offers.computer_game(player_id)) else None

    async def alert(self, player_id: str) -> protocol.Alert | None:
        alert, now = await self._standbys.get("alert", player_id), clock.now()
        if alert is None or alert.until <= now:
            return None
        return protocol.Alert(alert.until - now, alert.offers_left)

    async def set_alert(self, player: Player, minutes: int, group: Group | None = None) -> None:
        """For the size of their last search, if they insisted on one. 0 minutes ends it."""
        if not minutes:
            await self._standbys.remove("alert", player.id)
            offer = await self._standbys.offer_to(player.id)
            if offer and offer.standby.reason == "alert":
                await self._offers.close(player.id)
            return
        await refuse_if_kept_out(self._players, player.id)
        wish = (await self._storage.last_search(player.id)).wish
        await self._storage.note_search(player.id, LastSearch(wish, group))
        skill = round(await self._players.skill(player.id))
        until = clock.now() + minutes * clock.MINUTE
        await self._standbys.add(
            Standby("alert", player, wish.players, wish.any_size, skill, until, OFFERS)
        )

    async def _searchers(self, player_id: str, places: list[Place]) -> list[protocol.Searcher]:
        """Someone who is not listed has no name here, and nor has either side of a block."""
        named = {
            each.id: await self._players.restrictions.shown(each)
            for each in (place.player for place in places)
            if await self._players.is_listed(each.id)
            and not await self._players.blocks.between(player_id, each.id)
        }
        names = shown_names(named)
        return [protocol.Searcher(names.get(p.player.id), p.players, p.any_size) for p in places]
