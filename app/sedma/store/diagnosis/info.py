"""What a primary's INFO says of its memory and its disk. A hosted Redis may leave any field out."""

from typing import Any

Info = dict[str, Any]

NEARLY_FULL = 0.85


def memory_share(info: Info) -> float:
    """How much it uses of its `maxmemory`, or with none, of its machine's memory. 0 if unknown."""
    limit = info.get("maxmemory") or info.get("total_system_memory")
    return float(info.get("used_memory", 0) / limit) if limit else 0


def is_nearly_full(info: Info) -> bool:
    return memory_share(info) >= NEARLY_FULL


def disk_fails(info: Info) -> bool:
    """Whether its last append, rewrite or snapshot failed."""
    attempts = "aof_last_write_status", "aof_last_bgrewrite_status", "rdb_last_bgsave_status"
    return any(info.get(attempt, "ok") != "ok" for attempt in attempts)
