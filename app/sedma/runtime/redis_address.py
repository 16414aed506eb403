"""The forms of `REDIS_URL`."""

import re
from typing import Any, NamedTuple
from urllib.parse import SplitResult, unquote, urlsplit

from redis import RedisError
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import parse_url

Host = tuple[str, int]

_SHARED_OPTIONS = {"username", "password", "client_name", "max_connections"}
_TLS_OPTIONS = {"ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_check_hostname"}


class ClusterAddress(NamedTuple):
    seeds: list[Host]
    options: dict[str, Any]


class SentinelAddress(NamedTuple):
    sentinels: list[Host]
    name: str
    options: dict[str, Any]
    sentinel_options: dict[str, Any]


def read_address(url: str) -> ClusterAddress | SentinelAddress | None:
    """None for one server. Raises `ValueError` for what the client would refuse or ignore."""
    parts = urlsplit(url)
    if parts.fragment:
        raise ValueError("stray characters")
    if parts.scheme in ("redis+cluster", "rediss+cluster"):
        _path(parts, "/?0?")
        return ClusterAddress(_hosts(parts, 6379), _options(parts))
    if parts.scheme in ("redis+sentinel", "rediss+sentinel"):
        return _sentinel(parts)
    # The client would quietly take database 0 for a path that is no number.
    _path(parts, "/.+" if parts.scheme == "unix" else r"/?\d*")
    try:
        ConnectionPool.from_url(url).make_connection()  # type: ignore[no-untyped-call]
    except (TypeError, RedisError) as error:
        raise ValueError("unknown option") from error
    return None


def wanted_connections(url: str) -> int | None:
    """The size that the address gives to a worker's pool, if it gives one."""
    return dict(parse_url(f"redis://?{urlsplit(url).query}")).get("max_connections")  # type: ignore[return-value]


def _sentinel(parts: SplitResult) -> SentinelAddress:
    name, database = _path(parts, r"/([^/]+)/?(\d*)").groups()
    options = _options(parts, "sentinel_username", "sentinel_password")
    own = {option: value for option, value in options.items() if option.startswith("ssl")}
    for option in ("username", "password"):
        own[option] = options.pop(f"sentinel_{option}", None)
    options["db"] = int(database or 0)
    return SentinelAddress(_hosts(parts, 26379), unquote(name), options, own)


def _path(parts: SplitResult, pattern: str) -> re.Match[str]:
    if found := re.fullmatch(pattern, parts.path):
        return found
    raise ValueError("wrong path")


def _hosts(parts: SplitResult, usual_port: int) -> list[Host]:
    hosts = []
    for written in parts.netloc.rpartition("@")[2].split(","):
        host = urlsplit(f"//{written}")
        if not host.hostname or host.port == 0:
            raise ValueError("no such address")
        hosts.append((host.hostname, host.port or usual_port))
    return hosts


def _options(parts: SplitResult, *further: str) -> dict[str, Any]:
    options: dict[str, Any] = dict(
        parse_url(f"redis://{parts.netloc.rpartition('@')[0]}@?{parts.query}")
    )
    tls = parts.scheme.startswith("rediss")
    if options.keys() - {*_SHARED_OPTIONS, *(_TLS_OPTIONS if tls else ()), *further}:
        raise ValueError("unknown option")
    options.pop("max_connections", None)  # `wanted_connections` reads it, for every form.
    return options | {"ssl": True} if tls else options
