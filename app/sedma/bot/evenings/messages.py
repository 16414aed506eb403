"""Keeps every message that shows an evening true, and sends the podium at its end."""

import asyncio
from zoneinfo import ZoneInfo

from sedma.bot.evenings import keyboard, picture, words
from sedma.bot.evenings.podium import podium_of
from sedma.bot.evenings.text import describe
from sedma.bot.messages.deep_links import DeepLinks
from sedma.bot.messages.keyboards import Keyboards
from sedma.bot.messages.tables.targets import Target, Targets
from sedma.bot.messages.texts import texts_for
from sedma.bot.outbox import ChatAddress, Outbox
from sedma.evenings.evening import START, Evening
from sedma.evenings.views import contenders
from sedma.services import Services


class EveningMessages:
    """An evening's targets are kept like a table's, under its start parameter."""

    def __init__(self, services: Services, outbox: Outbox, links: DeepLinks) -> None:
        self._evenings = services.evenings
        self._groups = services.groups
        self._calls = services.calls
        self._targets = Targets(services.worker.store)
        self._outbox = outbox
        self._links = links

    async def post(self, code: str, target: Target) -> None:
        """Show an evening in a chat, or take over an inline message. Harmless when repeated."""
        await self._targets.add(START + code, target)
        await self.refresh(code)

    async def refresh(self, code: str) -> None:
        name = START + code
        targets = await self._targets.of(name)
        if not targets or (evening := await self._evenings.find(code)) is None:
            return
        zone, minutes = await self._zone_of(evening), self._evenings.minutes(evening)
        for target in targets:
            keyboards = await self._keyboards_for(target)
            html = describe(evening, keyboards.texts, zone, minutes)
            if keyboards.private and evening.has_another_round:
                # Telegram strips the buttons from a forwarded message.
                html = words.paragraphs(html, self._links.start(name))
            buttons = keyboard.under_message(evening, keyboards)
            await self._outbox.show(target.where, name, evening.revision, html, buttons)
            await self._drop_if_forgotten(name, target)

    async def send_podium(self, code: str) -> None:
        name = START + code
        evening = await self._evenings.find(code)
        if not (evening and contenders(evening)):
            return
        for target in await self._targets.of(name):
            if isinstance(chat := target.where, ChatAddress):
                keyboards = await self._keyboards_for(target)
                podium = podium_of(evening, keyboards.texts, await self._zone_of(evening))
                png = await asyncio.to_thread(picture.draw, podium)
                buttons = keyboard.to_results(code, keyboards)
                await self._outbox.send(chat, podium.caption, buttons, photo=png, once=name)
                await self._drop_if_forgotten(name, target)

    async def _zone_of(self, evening: Evening) -> ZoneInfo:
        chat = str(evening.venue.chat_id) if evening.venue else ""
        return (await self._groups.settings(chat)).time_zone

    async def _keyboards_for(self, target: Target) -> Keyboards:
        where, chosen, private = target.where, None, False
        if isinstance(where, ChatAddress):
            chat, private = str(where.chat_id), where.private
            if private:
                chosen = await self._calls.language(chat)
            else:
                chosen = (await self._groups.settings(chat)).language
        return Keyboards(texts_for(chosen or target.language), self._links, private)

    async def _drop_if_forgotten(self, name: str, target: Target) -> None:
        """The owner of a private chat may have been forgotten while their message was made."""
        where = target.where
        if (
            isinstance(where, ChatAddress)
            and where.private
            and not await self._targets.has(name, target)
        ):
            await self._outbox.forget(where.chat_id)
