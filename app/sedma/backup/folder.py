"""Backups on disk: private, whole or absent, named by their time, and rotated."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import IO

from sedma.runtime import clock
from sedma.runtime.errors import SetupError

REPLACED = "-replaced"  # marks what a restore saved before it overwrote it

_STAMP = "%Y-%m-%dT%H%M%SZ"
_OURS = re.compile(
    rf"sedma-(\d{{4}}-\d\d-\d\dT\d{{6}}Z)({REPLACED})?\.jsonl\.gz(\.\w+\.partial)?", re.ASCII
)


def new_name(folder: Path, mark: str = "") -> Path:
    moments = count(clock.now(), clock.SECOND)
    paths = (folder / f"sedma-{_stamp(moment)}{mark}.jsonl.gz" for moment in moments)
    return next(path for path in paths if not os.path.lexists(path))


@contextmanager
def new_file(path: Path) -> Iterator[IO[bytes]]:
    """Only its owner can read it, and it gets its name only once it is whole and on disk."""
    if os.path.lexists(path):
        raise SetupError(f"{path} exists already. Give another name, or a folder.")
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor, partial = tempfile.mkstemp(".partial", f"{path.name}.", path.parent)
        try:
            with os.fdopen(descriptor, "wb") as file:
                yield file
                file.flush()
                os.fsync(file)
            Path(partial).rename(path)
        finally:
            Path(partial).unlink(missing_ok=True)
    except OSError as error:
        raise SetupError(
            f"Cannot write {path} ({error.strerror}). Free that disk, or name another folder."
        ) from None


def has_one_since(folder: Path, moment: int) -> bool:
    return any(stamp >= _stamp(moment) for stamp in _backups(folder))


def rotate(folder: Path, keep: int) -> None:
    """Delete whatever of ours is older than the last `keep` backups."""
    stamps = _backups(folder)
    if len(stamps) < keep:
        return
    for found in _ours(folder):
        if found[1] < stamps[-keep]:
            try:
                (folder / found[0]).unlink(missing_ok=True)
            except OSError as error:
                raise SetupError(
                    f"The backup is made, but the old {folder / found[0]} cannot be deleted "
                    f"({error.strerror}). Delete it yourself."
                ) from None


def _backups(folder: Path) -> list[str]:
    """The stamps of the whole, ordinary ones, oldest first.

    One that a wrong clock dated ahead must not stop the nightly ones, or push them out.
    """
    latest = _stamp(clock.now() + clock.MINUTE)
    stamps = (found[1] for found in _ours(folder) if not found[2] and not found[3])
    return sorted(stamp for stamp in stamps if stamp <= latest)


def _ours(folder: Path) -> list[re.Match[str]]:
    return [found for path in folder.glob("sedma-*") if (found := _OURS.fullmatch(path.name))]


def _stamp(moment: int) -> str:
    return datetime.fromtimestamp(moment / 1000, UTC).strftime(_STAMP)
