"""Input and output for the commands that read records. Every failure becomes one plain line."""

import io
import os
import sys
from collections.abc import Iterator
from typing import cast

import click

from sedma_engine import Match, Record, RecordError, parse_record

from ._json_stream import StreamError, read_objects


def replay_file(
    file: str, *, may_be_empty: bool = False
) -> Iterator[tuple[int, tuple[Match, ...]]]:
    """Each record's line, and its match as it stood after each deal."""
    for line, record in read_file(file, may_be_empty=may_be_empty):
        try:
            yield line, record.replay()
        except RecordError as error:
            raise refusal(file, f"line {line}: {error}") from error


def read_file(
    file: str, *, may_be_empty: bool = False, strict_proofs: bool = False
) -> Iterator[tuple[int, Record]]:
    """Each record with its line, its play not yet checked."""
    if file == "-" and sys.stdin is None:
        raise refusal(file, "cannot be read: it is closed")
    record = None
    try:
        with click.open_file(file, "rb") as stream:
            for line, data in read_objects(cast(io.BufferedIOBase, stream)):
                record = parse_record(data, strict_proofs=strict_proofs)
                yield line, record
    except RecordError as error:
        raise refusal(file, f"line {line}: {error}") from error
    except StreamError as error:
        raise refusal(file, str(error)) from error
    except OSError as error:
        raise refusal(file, f"cannot be read: {error.strerror}") from error
    if record is None and not may_be_empty:
        raise refusal(file, "there is no record in it")


def refusal(file: str, cause: str) -> click.ClickException:
    name = "standard input" if file == "-" else click.format_filename(file)
    return click.ClickException(f"{name}: {cause}")


def answer(text: str) -> None:
    """Print and flush, since the other end of a pipe may be waiting."""
    try:
        click.echo(text)
    except BrokenPipeError:
        raise  # click ends the command quietly.
    except OSError as error:
        # Python flushes once more as it exits, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise click.ClickException(f"cannot write the output: {error.strerror}") from error
