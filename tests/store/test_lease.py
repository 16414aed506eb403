from sedma.store.lease import Lease
from tests.support.sockets import eventually


async def test_only_its_holder_extends_or_releases_a_lease(store):
    first, second = Lease(store, "key", 60), Lease(store, "key", 60)
    assert [await lease.take() for lease in (first, second, first)] == [True, False, True]
    await second.release()
    assert not await second.take()
    await first.release()
    assert await second.take()


async def test_a_lease_that_ran_out_is_lost_to_whoever_takes_it(store):
    stalled = Lease(store, "key", 0.05)
    await stalled.take()
    await eventually(Lease(store, "key", 60).take)
    assert not await stalled.wait_and_renew()
