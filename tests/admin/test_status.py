"""How the server stands at this moment."""

import pytest

from sedma.runtime import clock
from sedma.store.failed_jobs import FailedJob, add_failed_job
from tests.support.sockets import eventually, seat_all


@pytest.mark.timings(playing_count_seconds=0.2)
async def test_people_are_counted_once_each_on_all_workers(site, start_site, sign_in, owner):
    async def shows(*counts):
        status = await owner.ask("admin_status")
        return (status.get("online"), status.get("playing"), status.get("searching")) == counts

    other = await start_site()
    players = [await sign_in(site, 2), await sign_in(other, 3)]
    searcher, second_device = await sign_in(other, 4), await sign_in(other, 4)
    await seat_all(players)
    await searcher.ask("queue", players=2, people_only=True)
    await eventually(lambda: shows(4, 2, 1))

    await searcher.close()
    await eventually(lambda: shows(4, 2, 0))
    await second_device.close()
    await eventually(lambda: shows(3, 2, 0))


async def test_failed_jobs_are_grouped_and_name_nobody(store, owner):
    now = clock.now()
    for age, errors in [
        (8 * clock.DAY, {"bot": "OSError('too old')"}),
        (2 * clock.DAY, {"bot": "KeyError('Petr')", "players": "TimeoutError()"}),
        (0, {"bot": "KeyError('Eva')"}),
    ]:
        await add_failed_job(store, FailedJob("seat-match/1", '{"name":"Ota"}', errors, now - age))

    groups = (await owner.ask("admin_status"))["failed_jobs"]
    assert [tuple(group.values()) for group in groups] == [
        ("seat-match/1", "bot", "KeyError", 2, now),
        ("seat-match/1", "players", "TimeoutError", 1, now - 2 * clock.DAY),
    ]
