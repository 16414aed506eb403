import asyncio
import re
from datetime import datetime
from pathlib import Path

import pytest
from structlog.testing import capture_logs

from sedma.backup.saving import every_night, last_night
from sedma.runtime import clock
from sedma.runtime.settings import Settings
from sedma.runtime.timings import Timings
from tests.backup.stored import NAME
from tests.support.sockets import eventually


def at(time):
    return int(datetime.fromisoformat(time).timestamp() * 1000)


@pytest.mark.parametrize(
    ("now", "night"),
    [
        ("2026-01-10T02:59Z", "2026-01-09T03:00Z"),
        ("2026-01-10T03:00Z", "2026-01-10T03:00Z"),
        ("2026-03-29T01:30Z", "2026-03-28T03:00Z"),  # Summer time has just begun.
        ("2026-03-29T02:00Z", "2026-03-29T02:00Z"),
    ],
)
def test_the_night_is_four_in_prague(now, night):
    assert last_night(at(now)) == at(night)


def test_rotation_deletes_only_older_backups(sedma, redis_server):
    gone = [
        "sedma-2020-01-01T020000Z.jsonl.gz",
        "sedma-2020-01-01T090000Z-replaced.jsonl.gz",
        "sedma-2020-01-02T020000Z.jsonl.gz.k2_x.partial",
    ]
    kept = [
        "sedma-2019-01-01T020000Z.jsonl.gz.age",
        "sedma-2020-01-03T020000Z.jsonl.gz",
        "sedma-2020-01-04T090000Z-replaced.jsonl.gz",
        "sedma-2999-01-01T020000Z.jsonl.gz",
        "sedma.rdb",
    ]
    for name in gone + kept:
        Path(name).touch()
    redis_server.client().set(NAME, "Jana")
    new = sedma("backup", ".", "--keep", 2, on=redis_server).output.split()[-1]
    assert {path.name for path in Path().iterdir()} == {*kept, new}


async def test_each_night_gets_one_backup_and_a_failure_is_tried_again(
    redis_server, tmp_path, monkeypatch
):
    def taken():
        return sorted(re.findall(r"-(\d\dT\d{4})\d\dZ.jsonl.gz'", str(list(tmp_path.iterdir()))))

    now = at("2026-01-10T12:00Z")
    monkeypatch.setattr(clock, "now", lambda: now)
    timings = Timings(backup_check_seconds=0.005, backup_retry_seconds=0.005)
    settings, stopping = Settings(redis_url=redis_server.url), asyncio.Event()
    with capture_logs() as logs:
        nights = asyncio.create_task(every_night(settings, tmp_path, 2, timings, stopping))
        await eventually(lambda: logs)
        assert "holds nothing" in logs[0]["event"]
        redis_server.client().set(NAME, "Jana")
        await eventually(lambda: taken() == ["10T1200"])
        now = at("2026-01-11T02:59Z")
        await asyncio.sleep(0.05)
        now = at("2026-01-11T03:00Z")
        await eventually(lambda: taken() == ["10T1200", "11T0300"])
        now = at("2026-01-15T09:00Z")
        await eventually(lambda: taken() == ["11T0300", "15T0900"])
        stopping.set()
        await nights
    assert [line["event"] for line in logs].count("backed up") == 3
