import json
from importlib import import_module

import pytest

from tests.e2e.harness.loop import async_fixture
from tests.e2e.harness.telegram_clients import launch_url
from tests.support.errors import groups_when
from tests.support.sockets import Client
from tests.support.telegram import TOKEN, sign_launch

pytestmark = pytest.mark.timings(error_flush_seconds=0.01)

OWNER = 1
# Each kind twice, and the last is one too many.
THROW = """(secrets) => {
  const kinds = [TypeError, RangeError, URIError, EvalError];
  Promise.reject(new Error(`Invalid ${secrets}`));
  for (const kind of kinds)
    for (const _ of "12") setTimeout(() => { throw new kind(`Invalid ${secrets}`) });
  return new Promise((resolve) => setTimeout(resolve));
}"""


@async_fixture
async def server(bot_api, run_server):
    import_module("sedma.bot.service")  # It takes seconds, which must not count as the start's.
    bot = {"bot_token": TOKEN, "public_url": "https://sedma.example", "telegram_api": bot_api.url}
    return await run_server(owners=str(OWNER), **bot)


async def test_an_app_that_cannot_start_reports_why_and_names_nobody(devices, server, http):
    owner = await Client.connect(http, server.url)
    await owner.hello(sign_launch(OWNER, "Jana"))
    launch, profile, posts = sign_launch(2, "Petr"), await devices.profile(), []
    profile.on("request", lambda request: request.method == "POST" and posts.append(request))
    too_new = {"content_type": "text/javascript", "body": "let a = b |> c;"}
    await profile.route("**/app-*.js", lambda route: route.fulfill(**too_new))
    await profile.route("**/chunk-*.js", lambda route: route.fulfill(**too_new | {"body": ""}))
    page = await profile.new_page()
    await page.goto(launch_url(server, launch))

    [group] = await groups_when(owner, total=1)
    assert (group["kind"], group["message"]) == ("SyntaxError", "Unexpected token …")
    [sighting] = group["sightings"]
    assert group["places"][0].startswith(f"{sighting['release']}.js:1:")
    assert sighting["current"]
    assert sighting["platform"].startswith("Telegram ")

    await page.evaluate(THROW, f"Petr 7h K7M2QX9P {launch}")
    groups = await groups_when(owner, total=5)
    assert len(groups) == len(posts) == 5
    assert {json.loads(post.post_data)["message"] for post in posts[1:]} == {"Invalid …"}
    for post in posts:
        assert "Petr" not in post.url + post.post_data + str(await post.all_headers())

    await profile.route("**/app-*.js", lambda route: route.fulfill(status=404))
    await page.reload()
    assert (await groups_when(owner, total=6))[0]["kind"] == "LoadError"
    devices.errors.clear()
