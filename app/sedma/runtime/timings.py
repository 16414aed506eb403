"""How long a worker waits and how often it looks. Tests pass in a record with shorter times."""

from dataclasses import dataclass

from sedma.runtime.clock import DAY, HOUR, MINUTE, SECOND


@dataclass(frozen=True, slots=True, kw_only=True)
class Timings:
    """A name that ends in `_seconds` holds seconds, and any other time is in milliseconds."""

    # The store
    redis_timeout_seconds: float = 3
    pubsub_ping_seconds: float = 2
    pubsub_silence_seconds: float = 6
    heartbeat_lease_seconds: float = 15
    heartbeat_seconds: float = 1
    look_again: int = SECOND // 2  # at a shard in which something stays due, or that failed
    routine_look: int = 10 * MINUTE  # at a shard in which nothing is expected
    lease_seconds: float = 5
    job_lease: int = 10 * SECOND
    job_first_retry: int = 2 * SECOND  # doubles with each failure
    unknown_job_lifetime: int = DAY
    par_lease_seconds: float = 20
    update_attempt_seconds: float = 30  # under the minute that Telegram waits for a webhook
    update_drain_seconds: float = 3
    decision_repeat: int = 10 * SECOND  # for a name that was on its way as an owner hid it

    # Processes
    worker_ping_seconds: float = 2
    child_rest_seconds: float = 5  # after a failure
    # Longer than a wait for a busy core, and shorter than the pause after a spent quota.
    thinking_hold_up_seconds: float = 0.025
    thinking_relapse_seconds: float = 0.3  # a second hold-up so soon cuts a child's share
    thinking_least_share: float = 0.05  # of a core
    urgent_share: float = 0.15  # at least, while someone waits for a hint
    thinking_doubling_seconds: float = 5
    resting_doubling_seconds: float = 60
    hard_plays_out: bool = True  # playouts are nearly all of its processor time
    hard_playouts_seconds: float = 0.1  # a question that has queued for longer gets none
    hard_search_seconds: float = 0.25  # and after this long, no solver either
    hard_patience_seconds: float = 0.7  # the shortest usual pause, so thinking never lengthens one
    hard_start_seconds: float = 5
    hard_timeout_seconds: float = 60
    hard_report_seconds: float = 60
    coach_timeout_seconds: float = 120

    # The coach and the daily deal
    hint_seconds: float = 7  # after eight, the app takes a silent socket for dead
    review_renew_seconds: float = 5  # well within `job_lease`
    review_retry: int = 6 * SECOND  # longer than `child_rest_seconds`

    # Tables
    time_to_salt: int = 2 * SECOND
    waiting_lifetime: int = DAY
    time_to_arrange: int = MINUTE  # for the host of a full table of four, from its last change
    spectator_delay_seconds: float = 0.05
    spectator_count_seconds: float = 3
    seat_kept: int = HOUR
    time_to_arrive: int = 45 * SECOND  # from the start of a match, or from a call to it
    longest_arrival: int = 2 * MINUTE  # from the start, however late the call
    presence_check_seconds: float = 5

    # Evenings
    evening_break_seconds: float = 20  # between rounds. The server's pace scales it
    evening_reminder: int = 2 * MINUTE  # before a set time
    evening_wait: int = 5 * MINUTE  # for a second person, before it ends
    evening_check: int = 2 * MINUTE  # between looks for a round's table that Redis has lost
    evening_turn: int = 2 * MINUTE  # the longest, at a table with no clock

    # The queue
    computers_after: int = 10 * SECOND
    socket_hold: int = 4 * SECOND
    socket_grace: int = 26 * SECOND  # a silent socket is not matched, but keeps its turn so long
    bot_hold: int = 5 * MINUTE
    bot_presence: int = 30 * SECOND  # after a word to the bot, its sender counts as looking
    offer_wait: int = 20 * SECOND
    patient_offer_wait: int = MINUTE  # for a seeker who wants no computers
    offer_rest: int = 30 * SECOND  # from the end of one offer to the next
    offer_check: int = SECOND
    findable_for: int = 20 * MINUTE  # at most, in one game against computers
    alert_call: int = 3 * MINUTE
    alert_rest: int = 10 * MINUTE
    playing_count_seconds: float = 5
    queue_round_seconds: float = 0.25  # while anyone has a place

    # Calls. The server's pace scales all but the first.
    time_to_sit_down: int = SECOND // 2  # for a matched socket, before its player is called
    banner_wait: int = 10 * SECOND  # for an answer to a banner, before the bot writes too
    turn_call_gap: int = 2 * MINUTE  # between the bot's messages about turns at one table

    # Connections
    request_seconds: float = 10
    # A balancer must not reuse a connection as we close it, and Google Cloud's keeps one for 600 s.
    idle_seconds: float = 620
    discard_body_seconds: float = 2
    http_shutdown_seconds: float = 5
    hello_seconds: float = 10
    welcome_seconds: float = 30
    socket_heartbeat_seconds: float = 20
    socket_close_seconds: float = 2
    finish_requests_seconds: float = 5
    queue_ping_seconds: float = 1.5
    name_news_seconds: float = 15  # the longest that a socket's `names_changed` is put off

    # The bot
    bot_start_seconds: float = 5
    answer_seconds: float = 2
    poll_seconds: int = 25
    webhook_body_seconds: float = 10
    time_to_confirm: int = 10 * MINUTE
    time_to_edit: int = HOUR  # after which an edited command is not read again
    stale_after: int = 2 * MINUTE  # a command that waited longer may have lost its sender
    message_age: int = HOUR
    poll_turn_seconds: float = 1  # between asking whether it is this worker's turn to poll
    update_retry_seconds: float = 1
    update_grace_seconds: float = 0.1  # before a polled update is stored, so that polling goes on
    inbox_recovery_seconds: float = 60
    search_check: int = 2 * SECOND
    outbox_lease: int = 5 * SECOND
    outbox_depth_seconds: float = 10  # for the metric
    telegram_rate_scale: float = 1  # on the rates' spans and the back-off, never on `retry_after`

    # Nightly backups
    backup_check_seconds: float = 60
    backup_retry_seconds: float = 900

    # Errors and alerts
    error_flush_seconds: float = 1
    alert_check_seconds: float = 15
    alert_quiet_seconds: float = 3600  # a trouble of Redis that was gone so long is news again
    error_alert_quiet_seconds: float = 6 * 3600

    # The demo
    self_play_look_seconds: float = 0.5  # between a self-playing person's looks for new tables
