"""The disk of the private Redis, which exits when a write fails and so cannot be asked about it."""

import shutil
from contextlib import suppress
from pathlib import Path

MEGABYTE = 10**6

# An empty file, so that every worker and `sedma doctor` can tell.
_MARK = "disk-fails"


def free_bytes(folder: Path) -> int:
    return shutil.disk_usage(folder).free


def is_failing(folder: Path) -> bool:
    """Whether the folder's disk is full, or has failed Redis and not yet recovered."""
    try:
        return (folder / _MARK).exists() or free_bytes(folder) < MEGABYTE
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return False
    except OSError:
        return True


def mark(folder: Path, *, failing: bool) -> None:
    # A disk that is too full even for this is told by its free space.
    with suppress(OSError):
        if failing:
            (folder / _MARK).touch()
        else:
            (folder / _MARK).unlink(missing_ok=True)
