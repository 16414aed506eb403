"""For anyone but an owner, the owner's requests do not exist."""

from typing import get_args

from sedma.protocol import wire
from tests.support.sockets import Client

OF_PLAYERS = {kind.__struct_config__.tag for kind in get_args(wire.PlayerRequest)}
OF_OWNERS = {kind.__struct_config__.tag for kind in get_args(wire.AnyRequest)} - OF_PLAYERS


def test_no_request_of_the_page_is_open_to_players():
    assert "admin_status" in OF_OWNERS
    assert [kind for kind in OF_PLAYERS if kind.startswith("admin")] == []


async def test_only_an_owner_is_told_that_there_are_owners(site, sign_in, owner):
    assert owner.welcome["owner"] is True
    assert set((await sign_in(site, 11)).welcome) == {"type", "tables", "name"}


async def test_anyone_else_gets_the_refusal_of_an_unknown_request(site, sign_in, http):
    for client in (await sign_in(site, 2), await Client.connect(http, site)):
        for fields in ({}, {"id": 7}, {"id": []}, {"days": "many", "texts": 1}):
            await client.ask("dance", **fields)
            unknown = client.frames[-1]
            assert "bad_message" in unknown
            for kind in OF_OWNERS:
                await client.ask(kind, **fields)
                assert client.frames[-1] == unknown.replace("dance", kind)


async def test_a_guest_cannot_pass_for_an_owner(start_site, sign_in):
    """With no token, launch data is not checked."""
    guest = await sign_in(await start_site(bot_token=None, owners="1"), 1)
    assert await guest.refusal("admin_status") == "bad_message"


async def test_an_owner_is_answered_within_a_limit(owner):
    answers = [await owner.ask("admin_status") for _ in range(80)]
    assert {answer["type"] for answer in answers[:60]} == {"admin_status"}
    assert "rate_limited" in {answer.get("reason") for answer in answers}
