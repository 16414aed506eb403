"""What every service of one worker shares."""

from sedma.store.background import Background
from sedma.store.connection import Store
from sedma.store.feed import Feed
from sedma.store.jobs import Jobs
from sedma.store.workers import Worker


class Node:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.background = Background()
        self.feed = Feed(store, self.background)
        self.jobs = Jobs(store, self.background)
        self.worker = Worker(store, self.background)

    async def close(self) -> None:
        await self.background.close()
