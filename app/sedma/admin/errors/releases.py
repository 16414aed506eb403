"""Names for the code that runs. The version alone would not tell two deploys from git apart."""

import hashlib
import re
from functools import cache
from importlib.metadata import version
from pathlib import Path

import sedma
import sedma_engine

_PACKAGES = [Path(package.__path__[0]) for package in (sedma, sedma_engine)]
STATIC = _PACKAGES[0] / "static"


@cache
def server_release() -> str:
    """Such as `0.1.0+3fa9c1d2`."""
    digest = hashlib.sha256()
    for package in _PACKAGES:
        for source in sorted(package.rglob("*.py")):
            digest.update(source.read_bytes())
    return f"{version('sedma')}+{digest.hexdigest()[:8]}"


def app_release() -> str | None:
    """The name of the page's first script, such as `app-5KQ2XZ7A`. None if it is not built."""
    scripts = (re.fullmatch(r"(app-\w+)\.js", file.name) for file in STATIC.glob("assets/app-*"))
    return next((script[1] for script in scripts if script), None)
