"""What a worker counts. The names are public, and no label holds anything of a player's."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.metrics import disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

MOVE_SECONDS = Histogram(
    "sedma_move_seconds",
    "From reading a person's move to having stored it.",
    buckets=_SECONDS,
    registry=REGISTRY,
)
LOOP_LAG_SECONDS = Histogram(
    "sedma_loop_lag_seconds",
    "How late the event loop runs a timer.",
    buckets=_SECONDS,
    registry=REGISTRY,
)
SOCKETS = Gauge("sedma_sockets", "Open WebSockets.", registry=REGISTRY)
REFUSALS = Counter("sedma_refusals", "Refused socket requests.", ["reason"], registry=REGISTRY)
HARD_MOVES = Counter(
    "sedma_hard_moves", "Moves of the hard computer.", ["effort"], registry=REGISTRY
)
REVIEWS_RUNNING = Gauge(
    "sedma_reviews_in_hand", "Reviews that are running or waiting.", registry=REGISTRY
)
VERDICTS = Counter("sedma_verdicts", "Decisions judged for reviews.", registry=REGISTRY)
FAILED_JOBS = Counter("sedma_failed_jobs", "Jobs that were given up.", registry=REGISTRY)
LOG_LINES = Counter("sedma_log_lines", "Lines logged.", ["level"], registry=REGISTRY)
