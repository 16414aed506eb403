"""An answer appears where the question was asked."""

import pytest

from sedma.demo.bot_api import Message
from tests.support.conversation import reads


@pytest.fixture
def forum(bot_api, bot):
    return bot_api.group("supergroup")


async def test_a_command_in_a_channels_comments_is_answered_there(bot_api, forum, jana, petr):
    post = forum.add(Message(bot_api.next_id(), forum, "News", "News", sender=petr))
    channel = {"id": -100, "type": "channel", "title": "News"}
    forwarded = post.to_json() | {"sender_chat": channel, "is_automatic_forward": True}
    for command in ("/help", "/play 5", "/play"):
        answer = await jana.asks(command, forum, reply_to=post, reply_to_message=forwarded)
        assert answer.thread == post.id
    assert "Petr" not in answer.text
    forum.delete(post)
    assert (await jana.asks("/help", forum, message_thread_id=post.id)).thread is None


async def test_a_topics_first_message_challenges_nobody(bot_api, forum, jana, petr):
    await petr.asks("/help", forum)
    created = petr.update(forum, forum_topic_created={"name": "Cards", "icon_color": 0})["message"]
    topic = {"message_thread_id": created["message_id"], "is_topic_message": True}
    answer = await jana.asks("/play", forum, reply_to_message=created, **topic)
    assert (answer.topic, "Petr" in answer.text) == (created["message_id"], False)


@pytest.mark.parametrize("command", ["/quick", "/forget"], ids=["remembered", "by a reply"])
async def test_a_button_on_a_very_old_message_is_answered_in_its_topic(
    bot_api, forum, jana, command
):
    message = await jana.asks(command, forum, message_thread_id=7, is_topic_message=True)
    if command == "/forget":
        jana.presses(message, "Delete", inaccessible=True)
    else:
        jana.presses(message, "Cancel")
        await reads(message, "not in the queue")
        forum.delete(message)
        jana.presses(message, "Search again", inaccessible=True)
    assert (await forum.next_message()).topic == 7
