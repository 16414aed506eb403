"""What a worker counts. The names are public, and no label holds anything of a player's."""

from functools import partial

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.metrics import disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_seconds = partial(Histogram, buckets=_SECONDS, registry=REGISTRY)
_gauge = partial(Gauge, registry=REGISTRY)
_counter = partial(Counter, registry=REGISTRY)

MOVE_SECONDS = _seconds("sedma_move_seconds", "From reading a person's move to having stored it.")
LOOP_LAG_SECONDS = _seconds("sedma_loop_lag_seconds", "How late the event loop runs a timer.")
SOCKETS = _gauge("sedma_sockets", "Open WebSockets.")
REFUSALS = _counter("sedma_refusals", "Refused socket requests.", ["reason"])
HARD_MOVES = _counter("sedma_hard_moves", "Moves of the hard computer.", ["effort"])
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
