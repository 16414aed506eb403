import pytest


@pytest.fixture
def _store_url(redis_url):
    return redis_url
