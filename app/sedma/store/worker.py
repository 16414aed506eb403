"""What every service of one worker shares."""

from functools import partial

from sedma.runtime.tasks import Tasks
from sedma.runtime.timings import Timings
from sedma.store.client import Store
from sedma.store.heartbeat import Heartbeat
from sedma.store.jobs import Jobs
from sedma.store.pubsub import PubSub
from sedma.store.schedule import Schedule


class Worker:
    def __init__(self, store: Store, timings: Timings | None = None) -> None:
        self.store = store
        self.timings = timings or Timings()
        self.tasks = Tasks()
        self.pubsub = PubSub(store, self.tasks, self.timings)
        self.heartbeat = Heartbeat(store, self.tasks, self.timings, self.pubsub)
        self.schedule = partial(Schedule, store, self.tasks, self.timings, self.heartbeat)
        self.jobs = Jobs(store, self.tasks, self.timings, self.heartbeat)

    async def close(self) -> None:
        await self.tasks.close()
