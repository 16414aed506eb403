import pytest

OWNER = 1


@pytest.fixture
def _store_url(redis_url):
    return redis_url


@pytest.fixture
async def site(start_site):
    return await start_site(owners=str(OWNER))


@pytest.fixture
async def owner(site, sign_in):
    return await sign_in(site, OWNER, "Jana")
