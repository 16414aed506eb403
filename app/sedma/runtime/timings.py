"""How long a worker waits and how often it looks. Tests pass in a record with shorter times."""

from dataclasses import dataclass

from sedma.runtime.clock import DAY, HOUR, MINUTE, SECOND


@dataclass(frozen=True, slots=True, kw_only=True)
class Timings:
    """A name that ends in `_seconds` holds seconds, and any other time is in milliseconds."""

    # The store
    redis_timeout_seconds: float = 3
    pubsub_ping_seconds: float = 2
    heartbeat_lease_seconds: float = 15
    heartbeat_seconds: float = 5
    lease_seconds: float = 5
    job_lease: int = 10 * SECOND
    job_sweep_seconds: float = 1

    # Processes
    worker_ping_seconds: float = 2
    child_rest_seconds: float = 5
    hard_search_seconds: float = 0.25
    hard_patience_seconds: float = 0.7

    # The coach and the daily deal
    hint_seconds: float = 7
    review_stint_seconds: float = 5
    review_retry: int = 6 * SECOND

    # Tables
    time_to_salt: int = 2 * SECOND
    waiting_lifetime: int = DAY
    roll_call_seconds: float = 5

    # The queue
    computers_after: int = 10 * SECOND
    socket_hold: int = 4 * SECOND

    # Connections
    request_seconds: float = 10
    idle_seconds: float = 130
    hello_seconds: float = 10
    welcome_seconds: float = 30
    socket_heartbeat_seconds: float = 20
    queue_ping_seconds: float = 1.5

    # The bot
    bot_start_seconds: float = 5
    answer_seconds: float = 2
    poll_seconds: int = 25
    webhook_body_seconds: float = 10
    time_to_confirm: int = 10 * MINUTE
    message_age: int = HOUR
