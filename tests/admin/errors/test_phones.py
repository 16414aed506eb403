"""Reports from phones, from the route to the owner's page."""

import json

import pytest

from sedma.admin.errors.releases import STATIC, app_release
from sedma.web.http.error_reports import BURST, REPORT_BYTES
from tests.support.errors import ANDROID, IPHONE, REPORT, groups_when, post_report
from tests.support.telegram import sign_launch

pytestmark = pytest.mark.timings(error_flush_seconds=0.01)


async def test_alike_errors_make_one_group_with_their_releases_and_platforms(site, http, owner):
    await post_report(http, site, ANDROID, platform="android", release=app_release())
    await groups_when(owner, total=1)
    for _ in range(2):
        assert await post_report(http, site, IPHONE) == 204

    [group] = await groups_when(owner, total=3)
    assert (group["source"], group["kind"]) == ("phones", "TypeError")
    assert (group["message"], group["places"]) == (REPORT["message"], REPORT["places"])
    assert [tuple(each.values()) for each in group["sightings"]] == [
        ("app-AAAAAAAA", False, "Telegram ios, iOS 15", 2),
        (app_release(), True, "Telegram android, Chrome 87", 1),
    ]

    await post_report(http, site, "Jana's own", platform="Jana", places=[])
    latest, earlier = await groups_when(owner, total=4)
    assert (latest["sightings"][0]["platform"], earlier) == ("Telegram", group)


async def test_a_place_in_this_release_is_shown_with_the_code_around_it(site, http, owner):
    scripts = {file.name: file.read_text("utf-8") for file in STATIC.glob("assets/*.js")}
    [(name, line, before)] = [
        (name, number, code.partition("new WebSocket(")[0])
        for name, script in scripts.items()
        for number, code in enumerate(script.split("\n"), 1)
        if "new WebSocket(" in code
    ]
    column = len(before.encode("utf-16-le")) // 2 + 1
    for place in (f"{line}:{column}", f"{line}:9999999", "9999999:1"):
        await post_report(http, site, places=[f"{name}:{place}"])

    *nowhere, excerpt = sorted(group["excerpt"] for group in await groups_when(owner, total=3))
    assert nowhere == ["", ""]
    assert excerpt.startswith(f"{before[-60:]}▶new WebSocket(")


async def test_a_cleared_group_comes_back_when_it_happens_again(site, http, owner):
    await post_report(http, site)
    [group] = await groups_when(owner, total=1)
    cleared = await owner.ask("admin_clear_error", source="phones", group=group["id"])
    assert cleared["groups"] == []

    await post_report(http, site)
    assert [again["id"] for again in await groups_when(owner, total=1)] == [group["id"]]


async def test_only_a_report_of_the_apps_own_shape_is_taken(site, http, owner):
    for wrong in (
        {"message": sign_launch(1, "Jana")[:200]},
        {"message": "table K7M2QX9P"},
        {"message": "see example.com"},
        {"message": "a line\n"},
        {"message": "a" * 201},
        {"kind": "<b>"},
        {"places": ["../../server.py:1:1"]},
        {"places": REPORT["places"] * 9},
        {"release": "@someone"},
        {"platform": None},
    ):
        assert await post_report(http, site, **wrong) == 400, wrong
    as_json = {"Content-Type": "application/json"}
    for body, headers, status in (
        (b"", as_json, 400),
        (b"\xff", as_json, 400),
        (b'{"more":' + b"[" * 2000, as_json, 400),
        (json.dumps(REPORT) + " " * REPORT_BYTES, as_json, 413),
        (json.dumps(REPORT), {"Content-Type": "text/plain"}, 415),
    ):
        assert (await http.post(f"{site}/errors", data=body, headers=headers)).status == status

    assert await post_report(http, site, message="the last", later_field=1) == 204
    assert [group["message"] for group in await groups_when(owner, total=1)] == ["the last"]


async def test_a_flood_is_refused_and_only_what_was_taken_is_counted(site, http, owner):
    statuses = [await post_report(http, site) for _ in range(BURST + 30)]
    assert statuses[:BURST] == [204] * BURST
    assert set(statuses) == {204, 429}
    assert len(await groups_when(owner, total=statuses.count(204))) == 1
