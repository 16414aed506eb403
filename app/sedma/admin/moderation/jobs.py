"""The job that an owner's decision leaves behind."""

from sedma.protocol.admin.reports import Action
from sedma.store.jobs import Job


class Decided(Job, frozen=True, tag="decided/1"):
    """Its handlers go by the restriction as it is now, so it may repeat or come out of order."""

    player_id: str
    action: Action
    at: int
    again: bool = False  # it runs twice, for whatever was under way the first time
