"""A program that was written against a release keeps working."""

import json
from pathlib import Path

import pytest

from tests.release.conversation import Conversation
from tests.release.patterns import breaks, pattern_of
from tests.support.redis.server import free_port
from tests.support.telegram import TOKEN

HERE = Path(__file__).parent
RECORDINGS = sorted(HERE.glob("recordings/*.jsonl"))

METRICS = {
    "sedma_workers": "gauge",
    "sedma_worker_restarts_total": "counter",
    "sedma_move_seconds": "histogram",
    "sedma_loop_lag_seconds": "histogram",
    "sedma_sockets": "gauge",
    "sedma_refusals_total": "counter",
    "sedma_hard_moves_total": "counter",
    "sedma_reviews_in_hand": "gauge",
    "sedma_verdicts_total": "counter",
    "sedma_log_lines_total": "counter",
}

# The first release rated a quick match that was resigned with no card played, as its recording
# did. That now cancels the match, so the conversation plays two cards first, which lie on the felt.
CORRECTED = ("68d4f3e.resign.received.deal.trick ", "68d4f3e.resign.received.deal.last_trick ")


def read(path):
    steps = map(json.loads, path.read_text("utf-8").splitlines())
    return {step.pop("step"): step for step in steps}


async def test_the_server_answers_as_every_release_did(start_server, bot_api, http):
    metrics_port = free_port()
    server = await start_server(
        BOT_TOKEN=TOKEN, SEDMA_TELEGRAM_API=bot_api.url, SEDMA_METRICS_PORT=metrics_port
    )
    steps = await Conversation(http, server.url).run()
    assert RECORDINGS
    for path in RECORDINGS:
        broken = breaks(read(path), steps, path.stem)
        assert [line for line in broken if not line.startswith(CORRECTED)] == []

    download = steps["download"]["received"]["path"]
    routes = {"/": "text/html", "/healthz": "text/plain", "/livez": "text/plain"}
    for route, kind in (routes | {download: "application/json"}).items():
        async with http.get(server.url + route) as response:
            assert (route, response.status, response.content_type) == (route, 200, kind)

    async with http.get(f"http://127.0.0.1:{metrics_port}/metrics") as response:
        lines = (await response.text()).splitlines()
    kinds = dict(line.split()[2:] for line in lines if line.startswith("# TYPE"))
    assert breaks(METRICS, kinds) == []
    assert 'sedma_refusals_total{reason="table_full",worker="0"} 1.0' in lines


@pytest.mark.parametrize(
    ("later", "complaint"),
    [
        ({"seat": 0, "hand": ["Ah"], "clock": None, "new": 1}, None),
        ({"seat": 0, "hand": []}, ".clock is missing"),
        ({"seat": 1, "hand": [], "clock": 5}, ".seat was 0, and is 1"),
        ({"seat": False, "hand": [], "clock": 5}, ".seat was 0, and is False"),
        ({"seat": 0, "hand": [7], "clock": 5}, ".hand[0] was '<string>', and is 7"),
        ({"seat": 0, "hand": {}, "clock": 5}, ".hand was {'<each>': '<string>'}, and is {}"),
        ({"seat": 0, "hand": [], "clock": "5"}, ".clock was None, and is '5'"),
    ],
)
def test_a_field_may_be_added_but_not_lost_or_changed(later, complaint):
    samples = [{"seat": 0, "hand": ["7h"], "clock": clock} for clock in (None, 30)]
    assert breaks(pattern_of(samples, {"hand"}), later) == ([complaint] if complaint else [])
