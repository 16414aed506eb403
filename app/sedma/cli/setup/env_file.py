"""Writes settings into `.env`, and keeps the rest of that file."""

import io
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

from dotenv import dotenv_values, set_key, unset_key

from sedma.runtime.errors import SetupError
from sedma.runtime.settings import ENV_FILE, env_file_text

PREVIOUS = Path(".env.old")
_HEADING = "# Sedma's settings. docs/hosting.md lists them all. Keep this file private.\n"


def write_settings(settings: Mapping[str, str]) -> bool:
    """Return whether the file changed. It becomes UTF-8, which is all that Compose reads."""
    try:
        edited = _edited(env_file_text() or _HEADING, settings)
        if ENV_FILE.exists():
            if (old := ENV_FILE.read_bytes()) == edited:
                return False
            _write_privately(PREVIOUS, old)
        _write_privately(ENV_FILE, edited)
        return True
    except OSError as error:
        raise SetupError(
            f"Cannot write {error.filename or ENV_FILE} ({error.strerror}). "
            "Run setup in a folder where this user can write that file."
        ) from None


def _edited(text: str, settings: Mapping[str, str]) -> bytes:
    text = io.StringIO(text, newline=None).read()
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "draft")
        draft.write_text(text, "utf-8")
        present = dotenv_values(draft, interpolate=False)
        # Sedma reads a name in any case, but through Compose only capitals reach it.
        for spelling in present.keys() - settings.keys():
            if spelling.upper() in settings:
                unset_key(draft, spelling)
        for name, value in settings.items():
            if value == present.get(name, ""):
                continue
            # In single quotes, Compose leaves a `$` alone.
            quote = "never" if re.fullmatch(r"[\w@:/.,+-]*", value) else "always"
            exported = re.search(rf"^\s*export\s+{name}\b", text, re.MULTILINE)
            set_key(draft, name, value, quote_mode=quote, export=bool(exported))
        return draft.read_bytes()


def _write_privately(file: Path, data: bytes) -> None:
    """In place, so that the file keeps its owner and group, and a link stays a link."""
    file.touch(mode=0o600)
    if (mode := file.stat().st_mode) & 0o007:
        file.chmod(mode & 0o770)
    file.write_bytes(data)
