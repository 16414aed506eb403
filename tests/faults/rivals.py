"""Pairs who challenge each other. The one who is asked hears of it by a call alone.

So a call that a fault loses leaves the asker stuck.
"""

import asyncio
import time
from itertools import count, cycle

from tests.faults.evidence import TAP
from tests.faults.players import Player

_CHALLENGES = 14  # each is tapped twice, and a player is allowed 30 at once
_LOOK_SECONDS = 0.3


def gather_rivals(crowd, *, by_message):
    asker, asked = crowd.add(Asker), crowd.add(Asked)
    asked.asker, asked.by_message = asker, by_message
    # Only people who have played together may challenge each other.
    asker.friends = [asked]
    asker.wish = {"type": "create", "players": 2, "rules": {"target": 1}}
    crowd.evidence.rivals[asker.id] = asked.id


class Asker(Player):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._taps = count()
        self._challenges = set()

    async def withdraw(self, code):
        if self.link:
            await self._send({"type": "leave", "table": code})

    async def _hear(self, message):
        if message["type"] == "people" and not (self.tables or self._crowd.closing):
            await self._challenge(message["people"])
        await super()._hear(message)

    async def _see(self, view):
        if view["phase"] == "finished" and view["record"] and self.friends:
            self.friends, self.wish = [], {"type": "people"}
        if view.get("kept"):
            self._challenges.add(view["table"])
        await super()._see(view)

    async def _challenge(self, people):
        if not people:  # Their first match has yet to be counted.
            self._resume_soon()
        elif len(self._challenges) < _CHALLENGES:
            tap = f"{TAP}{next(self._taps)}"
            for _ in range(2):
                await self._send({"type": "challenge", "person": people[0]["person"], "id": tap})


class Asked(Player):
    asker = None
    by_message = False  # They never say that they are looking, so the bot writes to them.

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._banners = []
        self._turns = cycle(["accept", "decline", "accept", "let them withdraw"])
        self._replies = {}  # by code

    @property
    def standing_calls(self):
        return super().standing_calls + [(self.id, each["opens"], None) for each in self._banners]

    async def play(self):
        await asyncio.gather(super().play(), self._answer_calls())

    async def _hear(self, message):
        if message["type"] == "welcome":  # As in the app, a new socket starts with none.
            self._banners = []
        if message["type"] == "calls":
            self._banners = message["calls"]
        await super()._hear(message)

    async def _resume(self):
        if not self.by_message:
            await self._send({"type": "looking", "looking": True})
        await super()._resume()

    async def _answer_calls(self):
        """Again and again, as long as the call stands, since a fault may lose the answer."""
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            for code in self._challenges():
                if self.link and code not in self._crowd.finished:
                    await self._answer(code)

    def _challenges(self):
        if self.by_message:
            return [code for code, message in self.call_messages() if "challenge" in message.text]
        return [banner["opens"] for banner in self._banners if banner["kind"] == "challenge"]

    async def _answer(self, code):
        if code not in self._replies:
            self._replies[code] = next(self._turns)
            way = "message" if self.by_message else "banner"
            self._crowd.evidence.answers[code] = time.time(), way, self._replies[code]
        if self._replies[code] == "accept":
            await self.invite(code)
        elif self._replies[code] == "decline":
            await self._send({"type": "decline_call", "subject": f"table:{code}"})
        else:
            await self.asker.withdraw(code)
