"""Which tests `scripts/test --quick` leaves out, and the order in which files run."""

import gc

import pytest

_LONG = {"browser", "cluster", "install", "server", "sweep"}
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def needs(item):
    """The marks that follow from a test's fixtures and its name."""
    if "chromium" in item.fixturenames:
        yield "browser"
    if "make_server" in item.fixturenames:
        yield "server"
    names = " ".join([item.path.stem, item.name, *item.fixturenames])
    if "cluster" in names or "sentinel" in names:
        yield "cluster"


@pytest.hookimpl(tryfirst=True)  # Before `-m` selects.
def pytest_collection_modifyitems(config, items):
    long_files = set()
    for item in items:
        for mark in needs(item):
            item.add_marker(mark)
        if any(mark.name in _LONG for mark in item.iter_markers()):
            long_files.add(item.path)
        elif not item.get_closest_marker("fakeredis"):
            item.add_marker("quick")
    if hasattr(config, "workerinput"):
        # The short files come last, so that all of xdist's processes finish together.
        items.sort(key=lambda item: item.path not in long_files)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported stays alive, and walking through it took a third of the time."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
