"""The running bot answers what people really send, or says why it cannot."""

import pytest

from sedma.tables.codes import spoken
from tests.support.conversation import code_in


@pytest.fixture(autouse=True)
def _running(bot):
    pass


@pytest.fixture
def size_of(tables):
    async def size(message):
        return (await tables.load(code_in(message))).setup.players

    return size


def last_said(chat):
    return [message for message in chat.history if message.sender][-1]


async def test_a_size_is_understood_or_asked_for(bot_api, services, jana, size_of):
    group = bot_api.group()
    for text, size in {"/play 4 hráči": 4, "/PLAY3": 3, "/play ve čtyřech, prosím": 4}.items():
        assert await size_of(await jana.asks(text, group)) == size
    for command in ("play", "quick"):
        answer = await jana.asks(f"/{command} 5", group)
        assert f"/{command}2 /{command}3 /{command}4" in answer.text
    assert await services.queue.status(str(jana.id)) is None


async def test_a_caption_is_a_command_too(bot_api, jana, size_of):
    photo = [{"file_id": "a", "file_unique_id": "a", "width": 1, "height": 1}]
    jana.chat.refusal = None
    bot_api.updates.push(jana.update(jana.chat, photo=photo, caption="/play 3"))
    assert await size_of(await jana.chat.next_message()) == 3
    bot_api.updates.push(jana.update(jana.chat, photo=photo))
    assert "/help" in (await jana.chat.next_message()).text


async def test_a_code_a_link_or_a_whole_invitation_leads_to_the_table(jana, petr):
    invitation = await jana.asks("/play")
    code = code_in(invitation)
    typed = [spoken(code), f"\u200b{spoken(code).lower()}.", invitation.text, f"/join {code}"]
    typed += [f"/play {code}", f"/start kód: {code[:4]}\u2013{code[4:]}", f"x.cz/?table={code}"]
    for text in typed:
        answer = await petr.asks(text)
        assert ("has a seat for you" in answer.text, code_in(answer)) == (True, code), text
    daily = await petr.asks("https://t.me/sedma_test_bot?startapp=daily")
    assert code_in(daily) == "daily"


async def test_what_cannot_be_done_is_explained(bot_api, jana):
    answers = {
        "K7M2 QX9P": "can't find that table",
        "k7m2 qx90": "can't find that table",
        "/paly": "Did you mean /play?",
        "pravidla": "Did you mean /rules?",
        "/dance": "don't know that command",
        "dekujeme": "I understand commands",
    }
    for text, words in answers.items():
        assert words in (await jana.asks(text)).text
    assert "don't know" in (await jana.asks("/dance@sedma_test_bot", bot_api.group())).text


async def test_an_edit_counts_only_if_it_asks_for_something_new(bot_api, jana, size_of):
    await jana.asks("/play 5")
    command = last_said(jana.chat)
    jana.edits(command, "/play 4 hraci")
    assert await size_of(await jana.chat.next_message()) == 4
    for text in ("/play 4 hráči", "/play čtyři", "/play 5"):
        jana.edits(command, text)
    command.date -= 2 * 3600
    jana.edits(command, "/play 3")
    assert (await jana.asks("/rules")).text.startswith("How to play")


async def test_a_command_that_waited_hours_starts_no_search(bot_api, services, jana):
    answer = await jana.asks("/quick", date=int(bot_api.now()) - 9 * 3600)
    assert "reached me late" in answer.text
    assert await services.queue.status(str(jana.id)) is None
