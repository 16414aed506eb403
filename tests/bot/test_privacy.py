import pytest

from sedma.tables.table import Player
from tests.support.conversation import reads, toast

pytestmark = pytest.mark.usefixtures("bot")
POLICY = "https://sedma.example/privacy?lang=en"


async def test_privacy_links_the_policy_and_the_download_and_switches_the_boards(jana, services):
    message = await jana.asks("/privacy")
    policy, _, download = message.buttons
    assert policy["url"] == POLICY
    assert POLICY in message.text
    assert download["web_app"]["url"] == "https://sedma.example/?table=privacy"

    for button, words, listed in (
        ("Keep me off", "do not show", False),
        ("Show", "may show", True),
    ):
        await toast(jana, message, button)
        await reads(message, words)
        assert await services.players.is_listed(str(jana.id)) == listed


async def test_in_a_group_it_says_nothing_of_the_asker_and_leads_to_the_private_chat(bot_api, jana):
    message = await jana.asks("/privacy", bot_api.group())
    assert "boards" not in message.text
    policy, own = message.buttons
    assert policy["url"] == POLICY
    assert "may show" in (await jana.asks(f"/start {own['url'].partition('?start=')[2]}")).text


@pytest.mark.parametrize("command", ["/quick", "/daily"])
async def test_a_way_to_the_boards_tells_of_them_until_the_player_has_answered(
    jana, petr, services, command
):
    assert "public boards" in (await jana.asks(command)).text
    await services.players.note_told(Player(str(petr.id), petr.name))
    assert "public boards" not in (await petr.asks(command)).text
