"""Looking at a running `sedma serve` from outside: its log, its workers and its metrics."""

import json
import subprocess
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from tests.support.sockets import Client


def with_workers(server, count):
    server.arguments = ("--workers", str(count))
    return server


def log_of(server):
    """The entries of a server with SEDMA_LOG_FORMAT=json."""
    *whole, _unfinished = server.output().split("\n")
    return [json.loads(line) for line in whole if not line.startswith("Sedma is ")]


def worker_pids(server):
    """Of every worker that has become ready, in that order."""
    return [entry["pid"] for entry in log_of(server) if entry["event"] == "a worker is ready"]


def state_of(pid):
    """As ps gives it: T when stopped, Z when dead, and empty when gone."""
    if Path("/proc/self").exists():  # A slim container has no ps.
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0]
        except (OSError, IndexError):
            return ""
    run = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return run.stdout.strip()[:1]


def is_running(pid):
    return state_of(pid) not in ("", "Z")


async def scrape(http, server):
    """`total(name, label=value)`: the sum of the matching samples at this moment."""
    port = server.settings["SEDMA_METRICS_PORT"]
    async with http.get(f"http://127.0.0.1:{port}/metrics") as answer:
        families = list(text_string_to_metric_families(await answer.text()))
    samples = [sample for family in families for sample in family.samples]
    assert len({(s.name, *s.labels.items()) for s in samples}) == len(samples)
    return lambda name, **labels: sum(
        s.value for s in samples if s.name == name and labels.items() <= s.labels.items()
    )


async def guest(http, server, name):
    return await (await Client.connect(http, server.url)).hello(guest=f"{name:_>16}")
