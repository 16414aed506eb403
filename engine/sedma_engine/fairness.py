"""A shuffle that anyone can repeat from a seed and the players' salts: docs/fair-deals.md."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from typing import Final, NamedTuple

from .cards import Card, full_deck

SEED_DIGITS: Final = 64
SALT_DIGITS: Final = 32


class Shuffle(NamedTuple):
    deck: tuple[Card, ...]
    first_leader: int
    """Used in the first deal only. Whoever picked the leader could pick who gets which hand."""


@dataclass(frozen=True, slots=True)
class Proof:
    """Where a deck came from. Every string is lower-case hexadecimal."""

    commitment: str
    seed: str
    salts: tuple[str, ...]
    """By seat, and empty for a seat that added none."""


def commitment_to(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def fair_shuffle(number: int, seed: str, salts: tuple[str, ...]) -> Shuffle:
    """The shuffle of the deal of this index, at a table with a seat for each salt."""
    stream = _stream(f"sedma-deal/1:{number}:{seed}:{','.join(salts)}")
    deck = list(full_deck(len(salts)))
    for place in range(len(deck) - 1, 0, -1):
        other = draw_below(place + 1, stream)
        deck[place], deck[other] = deck[other], deck[place]
    return Shuffle(tuple(deck), draw_below(len(salts), stream))


def draw_below(bound: int, stream: Iterator[int]) -> int:
    """Bytes past the last whole multiple are skipped, or low numbers would come more often."""
    while (byte := next(stream)) >= 256 - 256 % bound:
        pass
    return byte % bound


def _stream(key: str) -> Iterator[int]:
    for block in count():
        yield from sha256(f"{key}:{block}".encode()).digest()
