"""What the queue tells of its searches. A layer above fills this in, to count them."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class SearchNews:
    begun: Callable[[], None] = lambda: None  # a change to a search is no new one
    found: Callable[[int], None] = lambda _: None  # this many people have got one table
