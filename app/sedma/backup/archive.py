"""The backup file: gzipped lines of JSON. A header, a line for each key, and a checksum.

It holds values, and not Redis's own dumps of them, since only some versions can read those.
"""

import gzip
import json
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, Annotated, Literal, TypeVar

import msgspec

from sedma.runtime.errors import SetupError

_NAME = "sedma-backup/"
_FORMAT = f"{_NAME}1"
_GZIP = b"\x1f\x8b"
_LONGEST_HEADER = 1024
_LONGEST_LINE = 256 * 2**20
_YEAR_3000 = 32_503_680_000_000

_DAMAGED = "The backup is damaged, or was edited. Copy it again, or use another."
_CUT = "The backup is cut short. Copy it again, or use another."
_FOREIGN = "That is not a backup of Sedma. Give a file that `sedma backup` wrote."
# By a file's first two bytes.
_HOPELESS = {
    b"": "That file is empty. Copy it again, or use another.",
    b"PK": "That is a ZIP file. Unpack it, and give the backup that is in it.",
    b"\xff\xfe": "That file is UTF-16 text, as PowerShell's > makes. Use a backup saved by name.",
}

Kind = Literal["string", "hash", "list", "set", "zset"]
_Moment = Annotated[int, msgspec.Meta(ge=0, le=_YEAR_3000)]
_T = TypeVar("_T")


class Entry(msgspec.Struct, frozen=True):
    """One key. Its texts come from `as_text`."""

    key: Annotated[str, msgspec.Meta(pattern=r"^sedma:\{")]
    kind: Kind
    # A hash's fields alternate with their values, and a sorted set's members with their scores.
    items: Annotated[list[str], msgspec.Meta(min_length=1)]
    expires: _Moment | None


class Summary(msgspec.Struct, frozen=True):
    taken: int
    keys: int


class _Header(msgspec.Struct):
    format: str
    taken: _Moment = 0


class _End(msgspec.Struct):
    crc32: int


def as_text(stored: bytes) -> str:
    """`as_stored` gives the same bytes back, also those that are not UTF-8."""
    return stored.decode(errors="surrogateescape")


def as_stored(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


class Writer:
    def __init__(self, file: gzip.GzipFile, taken: int) -> None:
        self._file = file
        self._crc = 0
        self.summary = Summary(taken, 0)
        self._write(_Header(_FORMAT, taken))

    def add(self, entries: Iterable[Entry]) -> None:
        keys = self.summary.keys
        for entry in entries:
            self._write(entry)
            keys += 1
        self.summary = Summary(self.summary.taken, keys)

    def finish(self) -> None:
        self._write(_End(self._crc))

    def _write(self, value: msgspec.Struct) -> None:
        line = json.dumps(msgspec.structs.asdict(value), separators=(",", ":")).encode()
        self._crc = zlib.crc32(line, self._crc)
        self._file.write(line + b"\n")


@contextmanager
def writing(file: IO[bytes], taken: int) -> Iterator[Writer]:
    """After an error the file lacks its last line, and so never passes for a whole one."""
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
        writer = Writer(packed, taken)
        yield writer
        writer.finish()


class Archive:
    """A file that has been read to its end and found whole. Otherwise, a `SetupError`."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._taken = 0
        keys = sum(1 for _ in self.entries())
        self.summary = Summary(self._taken, keys)

    def entries(self) -> Iterator[Entry]:
        try:
            yield from self._read()
        except EOFError:
            raise SetupError(_CUT) from None
        except (ValueError, RecursionError, zlib.error, gzip.BadGzipFile):
            raise SetupError(_DAMAGED) from None

    def _read(self) -> Iterator[Entry]:
        file = self._unpacked()
        first = file.readline(_LONGEST_HEADER).removeprefix(BOM_UTF8).strip()
        self._taken = _header(first).taken
        crc = zlib.crc32(first)
        while line := file.readline(_LONGEST_LINE):
            if line.startswith(b'{"crc32"'):
                # Reading on to the end makes gzip check its own sum.
                if _parse(line, _End).crc32 != crc or file.read(_LONGEST_HEADER).strip():
                    raise SetupError(_DAMAGED)
                return
            if line.endswith(b"\n") and not line.isspace():
                crc = zlib.crc32(line.strip(), crc)
                yield _parse(line, Entry)
        raise SetupError(_CUT)

    def _unpacked(self) -> IO[bytes] | gzip.GzipFile:
        """Some browsers unpack what they download."""
        self._file.seek(0)
        start = self._file.read(2)
        if start in _HOPELESS:
            raise SetupError(_HOPELESS[start])
        self._file.seek(0)
        return gzip.GzipFile(mode="rb", fileobj=self._file) if start == _GZIP else self._file


def _header(line: bytes) -> _Header:
    try:
        header = _parse(line, _Header)
    except (ValueError, RecursionError):
        raise SetupError(_DAMAGED if _NAME.encode() in line else _FOREIGN) from None
    if not header.format.startswith(_NAME):
        raise SetupError(_FOREIGN)
    if header.format != _FORMAT:
        raise SetupError("A newer release of Sedma made this backup. Restore it with that release.")
    return header


def _parse(line: bytes, kind: type[_T]) -> _T:
    # msgspec's own parser refuses the escapes that stand for bytes outside UTF-8.
    return msgspec.convert(json.loads(line), kind)
