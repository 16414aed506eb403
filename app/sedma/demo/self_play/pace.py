"""How long a made-up person takes over things."""

import asyncio
import random
from dataclasses import dataclass

# The least and the most, in seconds.
TO_NOTICE = (1.5, 3.0)
TO_MOVE = (0.9, 2.0)


@dataclass(frozen=True)
class Pace:
    factor: float

    async def pause(self, seconds: tuple[float, float]) -> None:
        await asyncio.sleep(random.uniform(*seconds) * self.factor)
