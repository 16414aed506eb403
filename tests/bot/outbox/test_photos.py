from io import BytesIO

import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BufferedInputFile
from PIL import Image

from sedma.bot.client import make_client
from sedma.bot.outbox import ChatAddress
from tests.support.telegram import TOKEN


def png(width=40, height=30):
    Image.new("RGB", (width, height), "green").save(file := BytesIO(), "PNG")
    return file.getvalue()


async def test_a_photo_goes_once_with_its_caption_and_is_not_kept(outbox, bot_api, store):
    group = bot_api.group("supergroup")
    group.closed_topics.add(7)
    bot_api.fail("sendPhoto")
    for _ in range(2):
        await outbox.send(ChatAddress(group.id, 7), "<b>Jana</b>", photo=png(), once="podium")
    await outbox.send(ChatAddress(group.id), "next")
    first, second = await group.next_message(), await group.next_message()
    assert (first.photo, first.text, first.topic) == ((png(), 40, 30), "Jana", None)
    assert second.text == "next"
    waiting = [await store.redis.hvals(key) for key in await store.redis.keys("*letters")]
    assert "photo" not in repr(waiting)


async def test_a_chat_that_takes_no_photos_gets_the_caption(outbox, bot_api):
    group = bot_api.group()
    group.takes_photos = False
    await outbox.send(ChatAddress(group.id), "Jana", photo=png())
    message = await group.next_message()
    assert (message.photo, message.text) == (None, "Jana")


async def test_the_stand_in_refuses_the_photos_that_telegram_does(bot_api):
    group = bot_api.group()
    async with make_client(TOKEN, bot_api.url) as client:
        for data, caption, refusal in [
            (b"not a picture", "", "IMAGE_PROCESS_FAILED"),
            (png()[:50], "", "IMAGE_PROCESS_FAILED"),
            (png(210, 10), "", "PHOTO_INVALID_DIMENSIONS"),
            (png(9600, 500), "", "PHOTO_INVALID_DIMENSIONS"),
            (png(), "🏆" * 513, "caption is too long"),
        ]:
            with pytest.raises(TelegramBadRequest, match=refusal):
                await client.send_photo(group.id, BufferedInputFile(data, "a.png"), caption=caption)
        sent = await client.send_photo(group.id, BufferedInputFile(png(), "a.png"), caption="Hi")
        assert (sent.caption, sent.text, sent.photo[0].width) == ("Hi", None, 40)
        with pytest.raises(TelegramBadRequest, match="no text in the message"):
            await client.edit_message_text("Ho", chat_id=group.id, message_id=sent.message_id)
