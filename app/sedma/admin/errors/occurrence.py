"""One error, as its source hands it in."""

import hashlib
from dataclasses import dataclass

from msgspec import Struct

from sedma.protocol.admin.errors import ErrorSource

PLACES = 8


class Description(Struct, frozen=True):
    """Part of stored values."""

    kind: str
    message: str
    places: tuple[str, ...] = ()
    excerpt: str = ""


@dataclass(frozen=True)
class Occurrence:
    source: ErrorSource
    description: Description
    origin: str  # the place that tells this error from others with the same words
    release: str
    platform: str

    @property
    def group(self) -> str:
        alike = self.description.kind, self.description.message, self.origin
        return hashlib.sha256(ascii(alike).encode()).hexdigest()[:16]
