"""/settings, the same by the socket, and what each kind of call says."""

import pytest

from sedma.bot.messages.texts import texts_for
from sedma.calls.call import Call
from sedma.calls.settings import KINDS
from sedma.runtime import clock
from sedma.tables.table import Player
from tests.support.conversation import code_in, reads, toast
from tests.support.sockets import eventually

pytestmark = pytest.mark.usefixtures("bot")


def call_of(kind, **fields):
    return Call(kind, kind, "K7M2QX9P", clock.now() + clock.MINUTE, ("Petr",), **fields)


async def test_the_bot_and_the_app_change_the_same_settings(jana, open_app):
    message, app = await jana.asks("/settings"), await open_app(jana)
    assert await app.ask("settings") == {
        "type": "settings",
        "calls": dict.fromkeys(KINDS, True),
        "language": None,
        "reachable": True,
    }
    off = message.button("A challenge")["callback_data"]
    for _ in range(2):
        await jana.api.answer_to(jana.presses_data(message, off))
    await eventually(lambda: message.button("A challenge")["text"].startswith("🔕"))
    await toast(jana, message, "Slovenčina")
    await reads(message, "Nastavenia")

    settings = await app.ask("settings", calls={"turn": False})
    assert [kind for kind in KINDS if not settings["calls"][kind]] == ["turn", "challenge"]
    assert settings["language"] == "sk"
    await toast(jana, message, "Výzva")
    await toast(jana, message, "automaticky")
    await reads(message, "Settings")
    settings = await app.ask("settings")
    assert (settings["calls"]["challenge"], settings["language"]) == (True, None)
    assert await app.refusal("settings", calls={"lunch": True}) == "bad_message"
    assert await app.refusal("settings", language="de") == "bad_message"


async def test_the_chosen_language_holds_for_replies_toasts_and_open_calls(
    bot_api, jana, services, open_app
):
    await jana.asks("/start")
    await services.calls.make(Player(str(jana.id), "Jana"), call_of("opponent"))
    call = await jana.chat.next_message()
    await (await open_app(jana)).ask("settings", language="cs")
    await reads(call, "Našel se soupeř")
    assert await toast(jana, call, "Odmítnout") == texts_for("cs").plain("toast-declined")
    assert "Jak se hraje" in (await jana.asks("/rules")).text
    invitation = await jana.asks("/play", bot_api.group())
    assert "místo" in await toast(jana, invitation, "Přidat")


async def test_in_a_group_the_settings_point_to_the_private_chat(bot_api, jana):
    pointer = await jana.asks("/settings", bot_api.group())
    assert pointer.button("my settings")["url"].endswith("?start=settings")
    assert (await jana.asks("/start settings")).text.startswith("Settings")


async def test_the_app_is_told_when_the_bot_may_not_write(bot_api, jana, open_app):
    jana.blocks()
    await bot_api.updates.confirmed()
    assert not (await (await open_app(jana)).ask("settings"))["reachable"]


@pytest.mark.parametrize("language", ["cs", "sk", "en"])
async def test_each_kind_of_call_has_its_own_words_and_opens_its_table(language, jana, services):
    await jana.asks("/start")
    calls = [call_of(kind) for kind in KINDS]
    calls.append(Call("rematch", "rated", "K7M2QX9P", calls[0].lapses_at, ("Petr",), rated=True))
    messages = []
    for call in calls:
        await services.calls.make(Player(str(jana.id), "Jana", language), call)
        messages.append(await jana.chat.next_message())
    assert len({message.text for message in messages}) == len(calls)
    assert all(code_in(each) == "K7M2QX9P" for each in messages)
    assert ["Petr" in each.text for each in messages] == [call.kind != "evening" for call in calls]
    assert [len(message.buttons) for message in messages] == [1, 1, 3, 2, 2, 2, 1, 2]
