"""What a backup and a restore cost: ``python -m benchmarks.speed.backup KEYS...``."""

import random
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from sedma.runtime.clock import DAY
from sedma.store.keys import key
from tests.support.redis.server import RedisServer
from tests.support.server import SEDMA, clean_environment

VALUE_BYTES = 2000


def fill(server: RedisServer, keys: int) -> None:
    dice, pipeline = random.Random(1), server.client().pipeline(transaction=False)
    for number in range(keys):
        name = key(str(number), "table", str(number))
        pipeline.hset(name, "state", dice.randbytes(VALUE_BYTES // 2).hex())
        pipeline.pexpire(name, DAY)
        if len(pipeline) >= 1000:
            pipeline.execute()
    pipeline.execute()


def seconds(server: RedisServer, *arguments: str) -> float:
    began, settings = time.perf_counter(), clean_environment(REDIS_URL=server.url)
    subprocess.run(
        [*SEDMA, *arguments], cwd=server.folder, env=settings, check=True, capture_output=True
    )
    return time.perf_counter() - began


@click.command()
@click.argument("sizes", metavar="KEYS...", nargs=-1, required=True, type=click.IntRange(1))
def main(sizes: tuple[int, ...]) -> None:
    """Back up and restore a Redis of each size."""
    for keys in sizes:
        with (
            TemporaryDirectory() as folder,
            RedisServer(Path(folder), "--slowlog-log-slower-than", "1000") as server,
        ):
            fill(server, keys)
            server.client().slowlog_reset()
            saving = seconds(server, "backup", "copy")
            wait = max((each["duration"] for each in server.client().slowlog_get(128)), default=0)
            server.client().flushall()
            restoring = seconds(server, "restore", "copy")
        click.echo(
            f"{keys:,} keys: backup {saving:.1f} s, longest wait {wait / 1000:.0f} ms, "
            f"restore {restoring:.1f} s"
        )


if __name__ == "__main__":
    main()
