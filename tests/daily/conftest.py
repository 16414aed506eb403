import pytest

from tests.daily.helpers import travel


@pytest.fixture(autouse=True)
def _noon(monkeypatch):
    travel(monkeypatch)
