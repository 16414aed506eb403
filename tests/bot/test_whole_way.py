import pytest

from tests.support.conversation import code_in, play_out, reads, shorten
from tests.support.sockets import on_turn
from tests.support.telegram import TOKEN


@pytest.mark.timings(lease_seconds=0.5, outbox_lease=500, job_lease=2000)
async def test_an_invitation_leads_to_a_finished_match_across_a_killed_server(
    bot_api, start_server, sign_in, jana, petr
):
    server = await start_server(BOT_TOKEN=TOKEN, SEDMA_TELEGRAM_API=bot_api.url)
    invitation = await jana.asks("/play", bot_api.group())
    code = code_in(invitation)

    async def open_app(user):
        client = await sign_in(server.url, user.id, user.name)
        await client.ask("join", table=code)
        return client

    host = await open_app(jana)
    await shorten(host)
    clients = [host, await open_app(petr)]
    await host.sees(lambda view: view["phase"] == "playing")
    await on_turn(clients)[0].move()
    before = [await client.sees(lambda view: view["deal"]["trick"]) for client in clients]

    await server.kill()
    await server.start()
    clients = [await open_app(jana), await open_app(petr)]
    for client, was in zip(clients, before, strict=True):
        assert (client.view["hand"], client.view["deal"]) == (was["hand"], was["deal"])
    first, second = (await play_out(*clients))["score"]
    await reads(invitation, "Jana", "Petr", str(max(first, second)), without=["Playing"])
    assert invitation.button("Rematch")
