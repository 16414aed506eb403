"""JSON objects from a stream of bytes, however they were saved, each as soon as its line ends."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from typing import Any

MAX_LENGTH = 1_000_000  # characters in one line, and in one record
MAX_DEPTH = 32
_TOO_LONG = f"is longer than {MAX_LENGTH:,} characters"
_TOO_DEEP = f"the record is nested more than {MAX_DEPTH} deep"

# Between records: commas, the byte-order marks of joined files, a chat's code fences, comments.
_GAP = re.compile(r"[\s,\ufeff]+|```\w*|//.*")


class StreamError(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


def read_objects(stream: io.BufferedIOBase) -> Iterator[tuple[int, object]]:
    """Each object with the line that it starts on. They may stand alone or in a JSON list."""
    text, at, line, list_line = "", 0, 1, None
    for lines in _whole_lines(stream):
        done = text.rfind("\n", 0, at) + 1  # The current line stays whole, for an error's column.
        text, at = text[done:] + lines, at - done
        while at < len(text):
            if gap := _GAP.match(text, at):
                end = gap.end()
            elif text[at] == ("]" if list_line else "["):
                end, list_line = at + 1, None if list_line else line
            elif decoded := _decode(text, at, line):
                yield line, decoded[0]
                end = decoded[1]
            else:
                break
            at, line = end, line + text.count("\n", at, end)
    if at < len(text):
        raise StreamError(line, "the record is cut short")
    if list_line:
        raise StreamError(list_line, "the list of records is cut short")


def _decode(text: str, start: int, line: int) -> tuple[object, int] | None:
    """The object at `start` and where it ends, or None if more of it must come."""
    if text[start] != "{":
        found = text[start : start + 20].partition("\n")[0].rstrip()
        raise StreamError(line, f"expected a JSON record, found {found!a}")
    try:
        value, end = _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        if error.pos < len(text) and not error.msg.startswith("Unterminated"):
            place = line + text.count("\n", start, error.pos)
            cause = f"line {place}, column {error.colno}: {error.msg.removesuffix(' at')}"
            raise StreamError(line, f"not valid JSON at {cause}") from error
        value, end = None, len(text)
    except ValueError as error:
        raise StreamError(line, str(error)) from error
    except RecursionError:
        raise StreamError(line, _TOO_DEEP) from None
    if end - start > MAX_LENGTH:
        raise StreamError(line, f"the record {_TOO_LONG}")
    if _deeper_than(MAX_DEPTH, value):
        raise StreamError(line, _TOO_DEEP)
    return None if value is None else (value, end)


def _deeper_than(depth: int, value: object) -> bool:
    parts = list(value.values()) if isinstance(value, dict) else value
    return isinstance(parts, list) and (not depth or any(_deeper_than(depth - 1, p) for p in parts))


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if key in values and values[key] != value:
            raise ValueError(f"the key {key[:40]!a} is given twice, with different values")
        values.setdefault(key, value)
    return values


def _number(digits: str) -> float:
    # int() refuses very long numbers, which an ignored key is free to hold.
    return int(digits) if len(digits) < 100 else float(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=_unique, parse_int=_number)


def _whole_lines(stream: io.BufferedIOBase) -> Iterator[str]:
    """The lines that have arrived, some at a time, so that no token is ever split."""
    chunk, rest, line = stream.read(4), "", 1
    # All that matters in a record is ASCII, so a note in a legacy code page does no harm.
    decoder = codecs.getincrementaldecoder(json.detect_encoding(chunk))(errors="replace")
    newlines = io.IncrementalNewlineDecoder(decoder, translate=True)
    while chunk:
        # Text copied from a chat or a web page is indented with no-break spaces.
        text = rest + newlines.decode(chunk).replace("\xa0", " ")
        if len(text.partition("\n")[0]) > MAX_LENGTH:
            raise StreamError(line, f"the line {_TOO_LONG}")
        lines, newline, rest = text.rpartition("\n")
        if newline:
            yield lines + newline
        chunk, line = stream.read1(2**16), line + text.count("\n")
    yield rest + newlines.decode(b"", final=True)
