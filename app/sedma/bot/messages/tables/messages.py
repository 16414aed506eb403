"""Keeps every message that shows a table true."""

from sedma.bot.messages.deep_links import DeepLinks
from sedma.bot.messages.keyboards import Keyboards
from sedma.bot.messages.tables.targets import Target, Targets
from sedma.bot.messages.tables.text import describe
from sedma.bot.messages.texts import texts_for
from sedma.bot.outbox import ChatAddress, Outbox
from sedma.services import Services
from sedma.tables.rules.commands import Post


def _is_private(target: Target) -> bool:
    return isinstance(target.where, ChatAddress) and target.where.private


class TableMessages:
    def __init__(self, services: Services, outbox: Outbox, links: DeepLinks) -> None:
        self._tables = services.tables
        self._groups = services.groups
        self._calls = services.calls
        self._targets = Targets(services.worker.store)
        self._outbox = outbox
        self._links = links

    async def post(self, code: str, target: Target, *, changed: bool = True) -> None:
        """Show a table in a chat, or take over an inline message. Harmless when repeated."""
        # In this order no change is missed, nor the end: a later one finds the target.
        await self._targets.add(code, target)
        await self._groups.count(code)
        if isinstance(target.where, ChatAddress) and not target.where.private:
            await self._calls.find_group_anew(code)
        await self.refresh(code, changed=changed)

    async def refresh(self, code: str, *, changed: bool = True) -> None:
        targets = await self._targets.of(code)
        if not targets or (table := await self._tables.find(code)) is None:
            return
        if table.phase == "playing" and not (table.posted or all(map(_is_private, targets))):
            table = await self._tables.apply(code, Post())
        if table.was_barely_played:
            await self._targets.expire(code, table.kept_after_the_end)
        for target in targets:
            where, private = target.where, _is_private(target)
            language = await self._language_of(target)
            keyboards = Keyboards(texts_for(language), self._links, private)
            html, keyboard = describe(table, keyboards)
            await self._outbox.show(where, f"table-{code}", table.revision, html, keyboard)
            if isinstance(where, str):
                continue
            if not private and table.rematch:
                # Past the changed table's own rematch, only news is followed: a chain has no limit.
                if changed or not await self._targets.has(table.rematch, target):
                    await self.post(table.rematch, target, changed=False)
            elif private and target not in await self._targets.of(code):
                await self._outbox.forget(where.chat_id)  # They were forgotten meanwhile.

    async def forget(self, player_id: str) -> None:
        await self._targets.forget(player_id)

    async def _language_of(self, target: Target) -> str:
        if not isinstance(target.where, ChatAddress):
            return target.language
        chat = str(target.where.chat_id)
        if target.where.private:
            return await self._calls.language(chat) or target.language
        return (await self._groups.settings(chat)).language or target.language
