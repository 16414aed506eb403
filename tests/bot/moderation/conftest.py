import pytest

from tests.formats.world import answer
from tests.support.sockets import eventually, play_a_card_each

INSULT = "Trouba"


@pytest.fixture
def troll(bot_api):
    user = bot_api.user(5_000_000_009, INSULT, username="some_troll")
    user.last_name = "Xaver"
    return user


@pytest.fixture
async def rivals(open_app, jana, troll):
    """Jana's socket and the troll's. He has beaten her in a rated match, and tops the board."""
    for user in (jana, troll):
        await user.asks("/start")
    clients = [await open_app(user) for user in (jana, troll)]
    for client in clients:
        await client.send("queue", players=2, people_only=True)
    await play_a_card_each(clients)
    await clients[0].send("resign", table=clients[0].view["table"])

    async def ranked():
        top = (await answer(clients[0], "leaderboard", "leaderboard"))["top"]
        return len(top) == 2 and top

    first, _ = await eventually(ranked)
    await answer(clients[0], "done", "report_name", id=1, person=first["person"])
    return clients


@pytest.fixture
def decide(services, troll):
    return lambda action: services.admin.moderation.decide("1", str(troll.id), action)
