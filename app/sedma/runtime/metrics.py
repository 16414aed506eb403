"""What a worker counts. The names are public, and no label holds anything of a player's."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from prometheus_client import CollectorRegistry, Counter, Gauge, Metric, ProcessCollector
from prometheus_client.core import HistogramMetricFamily
from prometheus_client.metrics import disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)


class Durations:
    """A histogram for one thread. The library's takes two locks, which shows in a move's cost."""

    def __init__(self, name: str, meaning: str, registry: CollectorRegistry = REGISTRY) -> None:
        self._name, self._meaning = name, meaning
        self._counts = [0] * (len(_SECONDS) + 1)
        self._sum = 0.0
        registry.register(self)

    def observe(self, seconds: float) -> None:
        self._counts[bisect_left(_SECONDS, seconds)] += 1
        self._sum += seconds

    def collect(self) -> Iterator[Metric]:
        buckets = zip((*map(str, _SECONDS), "+Inf"), accumulate(self._counts), strict=True)
        yield HistogramMetricFamily(self._name, self._meaning, list(buckets), self._sum)


_gauge = partial(Gauge, registry=REGISTRY)
_counter = partial(Counter, registry=REGISTRY)

MOVE_SECONDS = Durations("sedma_move_seconds", "From reading a person's move to having stored it.")
LOOP_LAG_SECONDS = Durations("sedma_loop_lag_seconds", "How late the event loop runs a timer.")
SOCKETS = _gauge("sedma_sockets", "Open WebSockets.")
REFUSALS = _counter("sedma_refusals", "Refused socket requests.", ["reason"])
HARD_MOVES = _counter("sedma_hard_moves", "Moves of the hard computer.", ["effort"])
THINKING_SHARE = _gauge("sedma_thinking_share", "The part of a core that it may use.", ["process"])
REVIEWS_RUNNING = _gauge("sedma_reviews_in_hand", "Reviews that are running or waiting.")
VERDICTS = _counter("sedma_verdicts", "Decisions judged for reviews.")
FAILED_JOBS = _counter("sedma_failed_jobs", "Jobs that were given up.")
PHONE_ERRORS = _counter("sedma_phone_errors", "Errors that the app has reported.")
LOG_LINES = _counter("sedma_log_lines", "Lines logged.", ["level"])
ONLINE = _gauge("sedma_online", "People who have a socket to this worker.")
PLAYING = _gauge("sedma_playing", "People who are at a match through this worker.")
OUTBOX_MESSAGES = _gauge("sedma_outbox_messages", "The bot's waiting messages, on all workers.")
DAILY_PLAYERS = _counter("sedma_daily_players", "People's first sign-ins of a day.", ["visit"])
COMEBACKS = _counter("sedma_comebacks", "Newcomers who came on another day within a week.")
MATCHES = _counter("sedma_matches", "Matches that ended with a result.", ["against"])
SEARCHES = _counter("sedma_searches", "Searches for a quick match.")
SEARCHES_FOUND = _counter("sedma_searches_found", "Searches that found a person.")
