"""A call as the bot's message: in the person's own chat, or as a mention in a group."""

from html import escape

from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup, WebAppInfo

from sedma.bot.messages.buttons import BlockButton, DeclineCallButton
from sedma.bot.messages.deep_links import DeepLinks
from sedma.bot.messages.tables.targets import Targets
from sedma.bot.messages.texts import Texts, texts_for
from sedma.bot.outbox import ChatAddress, Outbox, Reports
from sedma.calls.call import DECLINABLE, Call, CallSent, Group, OpenCall, Posting
from sedma.groups.service import Groups
from sedma.store.client import Store


class CallMessages:
    def __init__(self, store: Store, groups: Groups, outbox: Outbox, links: DeepLinks) -> None:
        self._groups = groups
        self._targets = Targets(store)
        self._outbox = outbox
        self._links = links

    async def post(self, player_id: str, record: OpenCall, posting: Posting) -> None:
        call, texts = record.call, await self._texts(record, posting)
        assert call is not None
        chat, html = ChatAddress(posting.chat_id), describe(call, texts)
        if call.group and not chat.private:
            chat = ChatAddress(chat.chat_id, call.group.topic, call.group.reply_to)
            # A mention by id reaches someone with no username, and one who has muted the group.
            name = escape(texts.name(record.name))
            html = f'<a href="tg://user?id={player_id}">{name}</a>: {html}'
        await self._outbox.show(
            chat,
            posting.name,
            record.revision,
            html,
            self._keyboard(player_id, call, texts, chat.private),
            # A table with no clock can wait its turn in the outbox.
            urgent=call.kind != "turn",
            reports=Reports(
                delivered=CallSent(player_id, call.subject, posting, delivered=True),
                undelivered=CallSent(player_id, call.subject, posting, delivered=False),
            ),
        )

    async def remove(self, record: OpenCall, posting: Posting) -> None:
        html = (await self._texts(record, posting)).html("call-over")
        await self._outbox.remove(ChatAddress(posting.chat_id), posting.name, record.revision, html)

    async def may_write(self, player_id: str) -> bool:
        return not await self._outbox.is_closed(int(player_id))

    async def group_of(self, code: str) -> Group | None:
        for target in await self._targets.of(code):
            if isinstance(where := target.where, ChatAddress) and not where.private:
                return Group(where.chat_id, where.topic, where.reply_to)
        return None

    async def _texts(self, record: OpenCall, posting: Posting) -> Texts:
        settings = await self._groups.settings(str(posting.chat_id))
        return texts_for(settings.language or record.language)

    def _keyboard(
        self, player_id: str, call: Call, texts: Texts, private: bool
    ) -> InlineKeyboardMarkup:
        """Accepting opens the app, so whoever accepts is there when the match begins."""
        if call.kind == "search":
            label = texts.plain("button-play-now")
        elif call.kind == "evening":
            label = texts.plain("call-open-evening")
        elif call.kind in DECLINABLE:
            label = texts.plain("button-accept")
        else:
            label = texts.plain("button-open-table")
        if private:
            app = WebAppInfo(url=self._links.app(call.opens))
            row = [InlineKeyboardButton(text=label, web_app=app)]
        else:
            row = [InlineKeyboardButton(text=label, url=self._links.start(call.opens))]
        if call.kind in DECLINABLE:
            data = DeclineCallButton(owner=player_id, subject=call.subject).pack()
            row.append(InlineKeyboardButton(text=texts.plain("button-decline"), callback_data=data))
        rows = [row]
        if private and call.kind == "challenge":  # A group's member may be a stranger.
            data = BlockButton(code=call.opens).pack()
            rows += [[InlineKeyboardButton(text=texts.plain("button-block"), callback_data=data)]]
        return InlineKeyboardMarkup(inline_keyboard=rows)


def describe(call: Call, texts: Texts) -> str:
    names = ", ".join(map(texts.name, call.names))
    match call.kind:
        case "turn":
            return texts.html("your-turn", names=names)
        case "begun":
            of_evening = texts.html("call-round", round=call.round)
            lines = [of_evening if call.round else texts.html("call-begun")]
            lines += [texts.html("call-at-the-table", names=names)] if names else []
            return "\n".join(lines)
        case "evening":
            return texts.html("call-evening")
        case "challenge":
            lines = [texts.html("call-challenge", name=names or texts.plain("call-someone"))]
        case "rematch":
            lines = [texts.html("call-rematch", name=names or texts.plain("call-someone"))]
        case "opponent":
            lines = [texts.html("call-opponent")]
            lines += [texts.html("call-at-the-table", names=names)] if names else []
        case "search":
            lines = [texts.html("call-search", name=names or texts.plain("call-someone"))]
    if call.rated:
        return "\n".join([*lines, texts.html("call-rated", players=call.players)])
    if call.kind in ("opponent", "search") and call.players > 2:
        return "\n".join([*lines, texts.html("call-maybe-rated", players=call.players)])
    return "\n".join([*lines, texts.html("call-unrated", players=call.players)])
