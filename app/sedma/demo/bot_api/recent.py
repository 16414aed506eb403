"""The stand-in runs for hours in the demo, so it keeps only the latest of everything."""

from collections import OrderedDict
from typing import TypeVar

KEPT = 5000

K = TypeVar("K")
V = TypeVar("V")


class Recent(OrderedDict[K, V]):
    def __setitem__(self, key: K, value: V) -> None:
        super().__setitem__(key, value)
        if len(self) > KEPT:
            self.popitem(last=False)


def append(items: list[V], item: V, kept: int = KEPT) -> None:
    items.append(item)
    del items[:-kept]
