"""Keeps every message that shows a table true."""

from sedma.bot.messages.keyboards import Keyboards
from sedma.bot.messages.links import Links
from sedma.bot.messages.postings import Posting, Postings
from sedma.bot.messages.table_text import describe
from sedma.bot.messages.texts import texts_for
from sedma.bot.outbox import Outbox
from sedma.protocol.refusal import RefusedError
from sedma.services import Services
from sedma.tables.service import Tables
from sedma.tables.table import Table


async def find_table(tables: Tables, code: str) -> Table | None:
    try:
        return await tables.load(code)
    except RefusedError as refusal:
        if refusal.reason not in ("no_such_table", "table_closed"):
            raise
        return None


class TableMessages:
    def __init__(self, services: Services, outbox: Outbox) -> None:
        self._tables = services.tables
        self._groups = services.profiles.groups
        self._postings = Postings(services.worker.store)
        self._outbox = outbox

    async def post(self, code: str, posting: Posting, links: Links) -> None:
        """Show a table in a chat, or take over an inline message. Harmless when repeated."""
        # In this order no change is missed: a later one finds the posting.
        await self._postings.add(code, posting)
        await self.refresh(code, links)

    async def refresh(self, code: str, links: Links, *, changed: bool = True) -> None:
        postings = await self._postings.of(code)
        if not postings or (table := await find_table(self._tables, code)) is None:
            return
        for posting in postings:
            where, texts = posting.where, texts_for(posting.language)
            if isinstance(where, str):
                html, keyboard = describe(table, Keyboards(texts, links, private=False))
                await self._outbox.show_inline(where, html, keyboard, table.revision)
                continue
            message = where.message(*describe(table, Keyboards(texts, links, where.private)))
            if table.ending and not where.private:
                await self._groups.count(str(await self._outbox.current_chat(where.chat_id)), table)
            await self._outbox.show(f"table-{code}", message, table.revision)
            if not where.private and table.rematch:
                # Past the changed table's own rematch, only news is followed: a chain has no limit.
                if changed or not await self._postings.has(table.rematch, posting):
                    await self._postings.add(table.rematch, posting)
                    await self.refresh(table.rematch, links, changed=False)
            elif where.private and posting not in await self._postings.of(code):
                await self._outbox.forget(where.chat_id)  # They were forgotten meanwhile.

    async def forget(self, player_id: str) -> None:
        await self._postings.forget(player_id)
