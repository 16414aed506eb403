"""A table's bytes in Redis, which another release may have stored."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import msgspec
import structlog
from msgspec import inspect

from sedma.protocol.refusal import RefusedError
from sedma.store.jobs import OtherReleaseError
from sedma.tables.game import StoredGame
from sedma.tables.live.progress import Progress
from sedma.tables.table import Table, decode_table, encode_table

_log = structlog.get_logger()


class UnreadableError(RefusedError, OtherReleaseError):
    """Left as it is, for a worker that can read it."""

    def __init__(self, code: str, cause: Exception) -> None:
        super().__init__("unavailable", "this server cannot read that table")
        _log_once(code, f"{cause!s:.200}")


@lru_cache(maxsize=2**16)
def _log_once(code: str, cause: str) -> None:
    _log.warning("skipping a table that this release cannot read", table=code, cause=cause)


class _Whole(msgspec.Struct, forbid_unknown_fields=True, tag_field="format", tag="table/2"):
    """A table as of its last whole commit.

    The first release knows nothing of a deal's progress, so this wrapper makes it refuse the table.
    """

    table: msgspec.Raw


class _Bare(msgspec.Struct, tag_field="format", tag="table/1"):
    """The first release stored a table with no wrapper."""


_unwrap = msgspec.json.Decoder(_Whole | _Bare).decode
_decode_progress = msgspec.json.Decoder(Progress).decode


def encode_whole(table: Table) -> bytes:
    return encode_table(_Whole(msgspec.Raw(encode_table(table))))


def decode_whole(code: str, value: bytes) -> Table:
    """A table with an unknown field is refused too, since our next commit would erase it."""
    try:
        if isinstance(whole := _unwrap(value), _Whole):
            value = bytes(whole.table)
        _check_names(value)
        return decode_table(value)
    except (ValueError, RecursionError) as error:
        raise UnreadableError(code, error) from None


def with_progress(table: Table, changes: bytes, value: bytes) -> Table:
    try:
        return _decode_progress(value).applied_to(table, changes.decode())
    except (ValueError, RecursionError) as error:
        raise UnreadableError(table.code, error) from None


def _names_of(info: inspect.Type) -> Any:
    """A type that takes any values under these field names, and no other name at any depth.

    Table's own structs could not be made so strict: the engine's are dataclasses, and replays,
    which nothing rewrites, must still be read.
    """
    match info:
        case inspect.StructType() | inspect.DataclassType():
            fields = [(field.encode_name, _names_of(field.type), None) for field in info.fields]
            if tag := getattr(info, "tag_field", None):
                fields.append((tag, Any, None))
            return msgspec.defstruct("Names", fields, forbid_unknown_fields=True) | None
        case inspect.CustomType():
            return _names_of(inspect.type_info(StoredGame))
        case inspect.UnionType(types=(inner, inspect.NoneType())):
            return _names_of(inner)
        case inspect.VarTupleType(item_type=inner):
            return list[_names_of(inner)]  # type: ignore[misc]
        case _:
            return msgspec.Raw


def name_checker(stored: type) -> Callable[[bytes | str], object]:
    """It raises a ValueError for JSON with a field that this struct does not have."""
    return msgspec.json.Decoder(_names_of(inspect.type_info(stored))).decode


_check_names = name_checker(Table)
