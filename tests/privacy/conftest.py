import pytest


@pytest.fixture
def services_pace():
    return 0


@pytest.fixture
def _store_url(redis_url):
    return redis_url
