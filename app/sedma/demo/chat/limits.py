"""How much the chat page may ask, and how long it waits."""

from dataclasses import dataclass

from sedma.demo.bot_api.methods import QUERY_SECONDS


@dataclass(frozen=True, kw_only=True)
class Limits:
    sockets: int = 16
    # Far above the longest message, so that pasting too much is refused without a disconnection.
    frame_bytes: int = 256 * 1024
    burst: int = 100  # requests on one socket
    per_second: float = 20
    messages_shown: int = 100  # in each chat
    answer_seconds: float = QUERY_SECONDS
    heartbeat_seconds: float = 20
