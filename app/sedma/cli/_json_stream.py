"""JSON objects from a stream of bytes, however they were saved, each as soon as its line ends."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from typing import Any

MAX_LENGTH = 1_000_000
"""Characters in one line, and in one record."""
MAX_DEPTH = 32

# A string may be cut short by the line's end; the JSON parser reports that.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[{}\[\]]')
# Between records: commas, the byte-order marks of joined files, a chat's code fences, comments.
_GAP = re.compile(r"[\s,\ufeff]+|```\w*|//.*")


class StreamError(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


def read_objects(stream: io.BufferedIOBase) -> Iterator[tuple[int, object]]:
    """Each object with the line that it starts on. They may stand alone or in a JSON list."""
    draft: _Draft | None = None
    list_line: int | None = None
    for number, line in _lines(stream):
        position = 0
        while position < len(line):
            if draft:
                position = draft.extend(line, position)
                if draft.closed:
                    yield draft.line, draft.parse()
                    draft = None
            elif gap := _GAP.match(line, position):
                position = gap.end()
            elif line[position] == "{":
                draft = _Draft(number, position)
            elif line[position] == ("]" if list_line else "["):
                list_line = None if list_line else number
                position += 1
            else:
                found = line[position : position + 20].rstrip()
                raise StreamError(number, f"expected a JSON record, found {found!a}")
    if draft:
        raise StreamError(draft.line, draft.fault() or "the record is cut short")
    if list_line:
        raise StreamError(list_line, "the list of records is cut short")


class _Draft:
    """The text of one object, gathered line by line until its brackets close."""

    def __init__(self, line: int, column: int) -> None:
        self.line = line
        self.closed = False
        self._column = column
        self._text = io.StringIO()
        self._depth = 0
        self._checked = 0

    def extend(self, line: str, start: int) -> int:
        """Take what belongs to the object from ``line[start:]``, and return where that ends."""
        end = len(line)
        for token in _STRING_OR_BRACKET.finditer(line, start):
            self._depth += (token[0] in "{[") - (token[0] in "}]")
            if self._depth > MAX_DEPTH:
                raise StreamError(self.line, f"the record is nested more than {MAX_DEPTH} deep")
            if self._depth == 0:
                self.closed, end = True, token.end()
                break
        self._text.write(line[start:end])
        length = self._text.tell()
        if length > MAX_LENGTH:
            too_long = f"the record is longer than {MAX_LENGTH:,} characters"
            raise StreamError(self.line, self.fault() or too_long)
        # A broken record may never close. Looking each time the text doubles stays linear.
        if not self.closed and length >= 2 * self._checked:
            self._checked = length
            if fault := self.fault():
                raise StreamError(self.line, fault)
        return end

    def parse(self) -> object:
        try:
            return self._decode()
        except ValueError as error:
            raise StreamError(self.line, self._describe(error)) from error

    def fault(self) -> str | None:
        """What is wrong with the text so far, other than that it is unfinished."""
        try:
            self._decode()
        except json.JSONDecodeError as error:
            unfinished = error.pos == len(error.doc) or error.msg.startswith("Unterminated")
            return None if unfinished else self._describe(error)
        except ValueError as error:
            return self._describe(error)
        return None

    def _decode(self) -> object:
        return json.loads(self._text.getvalue(), object_pairs_hook=_unique, parse_int=_number)

    def _describe(self, error: ValueError) -> str:
        if not isinstance(error, json.JSONDecodeError):
            return str(error)
        line = self.line + error.lineno - 1
        column = error.colno + (self._column if error.lineno == 1 else 0)
        return f"not valid JSON at line {line}, column {column}: {error.msg.removesuffix(' at')}"


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if values.setdefault(key, value) != value:
            raise ValueError(f"the key {key[:40]!a} is given twice, with different values")
    return values


def _number(digits: str) -> float:
    # int() refuses very long numbers, which an ignored key is free to hold.
    return int(digits) if len(digits) < 100 else float(digits)


def _lines(stream: io.BufferedIOBase) -> Iterator[tuple[int, str]]:
    number, unfinished = 1, ""
    for text in _decoded(stream):
        # Text copied from a chat or a web page is indented with no-break spaces.
        *lines, unfinished = (unfinished + text.replace("\xa0", " ")).split("\n")
        for line in lines:
            _check_length(number, line)
            yield number, line + "\n"
            number += 1
        _check_length(number, unfinished)
    yield number, unfinished


def _check_length(number: int, line: str) -> None:
    if len(line) > MAX_LENGTH:
        raise StreamError(number, f"the line is longer than {MAX_LENGTH:,} characters")


def _decoded(stream: io.BufferedIOBase) -> Iterator[str]:
    chunk = stream.read(4)
    # All that matters in a record is ASCII, so a note in a legacy code page does no harm.
    decoder = codecs.getincrementaldecoder(json.detect_encoding(chunk))(errors="replace")
    newlines = io.IncrementalNewlineDecoder(decoder, translate=True)
    while chunk:
        yield newlines.decode(chunk)
        chunk = stream.read1()
    yield newlines.decode(b"", final=True)
