"""Players who hold one evening after another. Of each party, one comes late and one leaves."""

from dataclasses import dataclass

from tests.faults.players import Player

_FOUNDING = "founding"  # the id of the requests by which an organiser gets their next evening
_JOINING = "joining"


@dataclass(frozen=True)
class Party:
    size: int
    rounds: int = 2
    deals: int = 1
    table_size: int = 4
    clock: float | None = None
    once: bool = False


def gather_party(crowd, party):
    organiser, *others = members = [crowd.add(Member) for _ in range(party.size)]
    organiser.party, organiser.guests = party, others
    others[-1].late, others[-2].leaves = True, True
    return members


class Member(Player):
    party = None  # the organiser's
    guests = ()
    late = leaves = False

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.evenings = []  # those whose end they have yet to see. They follow the first
        self.ended = set()
        self.round = 0
        self._answered = None  # the revision
        self._founding = False
        self._joining = False  # Others' joins change the evening many times before the answer.

    @property
    def settled(self):
        return super().settled and not self.evenings and not self._founding

    async def ask_to(self, code):
        if code not in self.evenings and code not in self.ended:
            self.evenings.append(code)
            if self.link and len(self.evenings) == 1:
                await self._follow()

    async def _hear(self, message):
        if message["type"] == "welcome" or message.get("id") == _FOUNDING:
            self._founding = False
        if message["type"] == "welcome" or message.get("id") == _JOINING:
            self._joining = False
        if message["type"] == "evening":
            await self._see_evening(message)
        elif message["type"] == "evenings":
            await self._found(message["evenings"])
        await super()._hear(message)

    async def _resume(self):
        await super()._resume()
        await self._follow()

    async def _follow(self):
        self._answered = None
        if self.evenings:
            await self._send({"type": "evening_look", "evening": self.evenings[0]})
        elif self.party and not self._founding:
            # They may have made one whose answer was lost.
            self._founding = True
            await self._send({"type": "evenings", "id": _FOUNDING})

    async def _found(self, unfinished):
        party = self.party
        for each in unfinished:
            await self.ask_to(each["evening"])
        if not (self.evenings or self._crowd.closing or (party.once and self.ended)):
            self._founding = True
            plan = {name: getattr(party, name) for name in ("rounds", "deals", "table_size")}
            plan["rules"] = self._crowd.house_rules()
            await self._send(
                {"type": "evening_create", "id": _FOUNDING, "clock": party.clock, **plan}
            )

    async def _see_evening(self, evening):
        code = evening["evening"]
        if code in self.ended:
            return
        self.round = evening["round"]
        if code not in self.evenings:
            self.evenings.append(code)
        for guest in self.guests:
            await guest.ask_to(code)
        if evening["phase"] == "finished":
            self.evenings.remove(code)
            self.ended.add(code)
            await self._follow()
        elif (code, evening["revision"]) != self._answered:
            self._answered = code, evening["revision"]
            await self._take_part(evening)

    async def _take_part(self, evening):
        about = {"evening": evening["evening"]}
        arrives = int(self.late) <= evening["round"] < evening["rounds"]
        if self.leaves and evening["round"] == evening["rounds"] - 1:
            if evening["you"] == "in":
                await self._send({"type": "evening_leave", **about})
                await self._send({"type": "evening_look", **about})
        elif evening["you"] == "absent" or (not evening["you"] and arrives):
            if not self._joining:
                self._joining = True
                await self._send({"type": "evening_join", "id": _JOINING, **about})
        elif evening["table"] and evening["table"] not in self._crowd.finished:
            await self.invite(evening["table"])
        on_time = len(evening["standings"]) == len(self.guests)
        if self.party and evening["phase"] == "gathering" and on_time:
            for _ in range(2):  # As by a double tap.
                await self._send({"type": "evening_start", **about})
