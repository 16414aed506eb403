"""For benchmarks that need more than scripts/run installs."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_test_packages() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if (package := str(error.name).partition(".")[0]) in ("sedma", "sedma_engine", "tests"):
            raise
        sys.exit(f"This benchmark needs {package}. Run scripts/test once, which installs it.")
