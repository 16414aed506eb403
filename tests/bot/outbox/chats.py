"""What the outbox's tests look at."""

import asyncio


def private_chat(bot_api, user_id):
    chat = bot_api.user(user_id).chat
    chat.refusal = None
    return chat


def texts(chat):
    return [message.text for message in chat.messages]


def statuses(bot_api):
    return [call.status for call in bot_api.calls]


async def drained(store):
    async with asyncio.timeout(30):
        while await store.redis.keys("*:order"):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
