"""Sets up `.venv` from the pins, with nothing but the standard library."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / "requirements"
TOOLS = ROOT / ".tools"
VENV = ROOT / ".venv"
BIN = VENV / "bin"
PYTHON = BIN / "python"

if sys.version_info < (3, 11):  # noqa: UP036 - this runs on whatever python3 there is
    for minor in range(20, 10, -1):
        newer = shutil.which(f"python3.{minor}")
        if newer and subprocess.run([newer, "-V"], capture_output=True).returncode == 0:
            os.execv(newer, [newer, *sys.argv])
    sys.exit("Sedma needs Python 3.11 or later. Install it and try again.")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: object, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        return subprocess.call(list(map(str, command)), cwd=ROOT, stdout=output, stderr=output) == 0
    except OSError:
        return False


def must(*command: object, otherwise: str) -> None:
    if not succeeds(*command):
        sys.exit(otherwise)


def find_uv() -> Path:
    private = TOOLS / "bin" / "uv"
    for uv in (shutil.which("uv"), private):
        # Older ones lack options that we use.
        if uv and succeeds(uv, "pip", "install", "--group", "dev", "--help", quiet=True):
            return Path(uv)
    say("Installing uv into .tools")
    with tempfile.TemporaryDirectory() as scratch:
        python = Path(sys.executable)
        if not succeeds(python, "-m", "pip", "--version", quiet=True):
            if not succeeds(python, "-m", "venv", scratch, quiet=True):
                sys.exit("This Python has no pip. Install python3-venv or uv and try again.")
            python = Path(scratch, "bin", "python")
        must(
            *(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
            *("--no-user", "--upgrade", "--target", TOOLS, "--require-hashes"),
            *("-r", PINS / "uv.txt"),
            otherwise="Could not install uv. Check the network, or install uv yourself.",
        )
    return private


def set_up(*pins: str) -> None:
    """Install the named pins and the project unless that is done, and build the Mini App."""
    if not _keep_venv():
        say("Creating .venv")
        must(
            *(find_uv(), "venv", "--quiet", "--allow-existing", "--python", sys.executable, VENV),
            otherwise="Could not create .venv. Delete that folder and try again.",
        )
    if due := [name for name in pins if _stamp(name) != _digest(name)]:
        say("Installing the Python packages")
        install = (find_uv(), "pip", "install", "--quiet", "--python", PYTHON)
        must(
            *(*install, "--require-hashes"),
            *(f"--requirement=requirements/{name}.txt" for name in due),
            otherwise="Could not install the Python packages. Check the network and try again.",
        )
    if not succeeds(PYTHON, ROOT / "scripts" / "mini_app.py"):
        sys.exit(1)  # It has said why.
    if due:
        must(
            *(*install, "--no-deps", "--no-build-isolation", "--editable", "."),
            otherwise="Could not install Sedma into .venv. Delete that folder and try again.",
        )
        for name in due:
            (VENV / f".{name}-pins").write_text(_digest(name))
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', os.defpath)}"


def _keep_venv() -> bool:
    if succeeds(PYTHON, "-c", "import sys; sys.exit(sys.version_info < (3, 11))", quiet=True):
        return True
    # Its Python is gone or too old, and its packages are of no use to another.
    if (VENV / "pyvenv.cfg").exists():
        shutil.rmtree(VENV)
    return False


def _stamp(name: str) -> str:
    stamp = VENV / f".{name}-pins"
    return stamp.read_text() if stamp.exists() else ""


def _digest(name: str) -> str:
    # The path counts, since an editable install points at it.
    files = (PINS / f"{name}.txt", ROOT / "pyproject.toml")
    return hashlib.sha256(bytes(ROOT) + b"".join(file.read_bytes() for file in files)).hexdigest()
