"""How often a search ends with a person when few search: ``python -m benchmarks.small_crowd``.

The queue's own pure functions decide every table and offer. This file stands in for Redis and for
the people, whose habits are assumptions.
"""

import heapq
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from itertools import count
from random import Random
from statistics import median

import click
from msgspec.structs import replace

from sedma.matchmaking.asking import Ask, accepted, ask, standby_of, terms
from sedma.matchmaking.pairing import Seats, pair
from sedma.matchmaking.place import SIZES, Place, Reason, Standby
from sedma.matchmaking.queue import RULES
from sedma.runtime.clock import HOUR, MINUTE, SECOND
from sedma.runtime.timings import Timings
from sedma.tables.rules.absence import STAND_IN
from sedma.tables.rules.commands import Play, Tick
from sedma.tables.rules.decide import decide
from sedma.tables.rules.opening import Opening, open_table
from sedma.tables.rules.timing import Moment
from sedma.tables.table import Player, Setup
from sedma_engine import choose_move, seat_view

TIMINGS = Timings()
_ROUND = SECOND  # a worker looks more often, which makes no wait longer
_GAMES = 60  # played at each size, for their lengths
_FOR_EVER = 2**60


@dataclass(frozen=True)
class Habits:
    sizes: tuple[float, ...] = (0.6, 0.15, 0.25)  # who prefers 2, 3 and 4
    insist: float = 0.15  # on that size
    seconds_a_move: float = 3
    quit_early: float = 0.25  # a game against computers, at any point of it
    accept: float = 0.7  # an offer during that game; half of the rest decline and half ignore it
    opt_in: float = 0.2  # to an hour of calls, after a game in which nobody turned up
    answer_call: float = 0.3
    findable: bool = True


BEFORE = Habits(insist=1, opt_in=0, findable=False)
VARIED = {
    "50% accept": Habits(accept=0.5),
    "90% accept": Habits(accept=0.9),
    "nobody asks for calls": Habits(opt_in=0),
    "50% ask for calls": Habits(opt_in=0.5),
    "everyone asks for calls": Habits(opt_in=1),
    "1.5 s a move": Habits(seconds_a_move=1.5),
    "6 s a move": Habits(seconds_a_move=6),
    "nobody quits early": Habits(quit_early=0),
    "50% quit early": Habits(quit_early=0.5),
    "nobody insists on a size": Habits(insist=0),
    "50% insist on a size": Habits(insist=0.5),
    "90% accept and nobody quits early": Habits(accept=0.9, quit_early=0),
    "everyone accepts and nobody quits early": Habits(accept=1, quit_early=0),
    "before, if everyone wants a table for 2": Habits((1, 0, 0), 1, opt_in=0, findable=False),
}


@cache
def game_lengths(players: int, seconds_a_move: float) -> list[int]:
    """Of matches played by the table's own rules and pauses, with `normal` for the person."""
    rng, person, lengths = Random(players), Player("person"), []
    opening = Opening("quick", Setup(players, RULES), [person, *[STAND_IN] * (players - 1)], person)
    for _ in range(_GAMES):
        now, table = 0, open_table("AAAAAAAA", opening, Moment(0, rng), "worker")
        while not table.ending:
            assert table.due is not None
            moves_at = now + round(seconds_a_move * SECOND)
            command: Play | Tick
            if table.game and table.to_move == 0 and moves_at < table.due:
                move = choose_move("normal", seat_view(table.game.match, 0), rng)
                now, command = moves_at, Play(person.id, table.version, move)
            else:
                now, command = table.due, Tick()
            table = decide(table, command, Moment(now, rng))
        lengths.append(now)
    return lengths


class Town:
    """Each search is a new person's. It succeeds if they sit with a person before they go."""

    def __init__(self, habits: Habits, seed: int) -> None:
        self.habits, self.rng, self.now = habits, Random(seed), 0
        self.met: set[str] = set()
        self.waits: list[int] = []  # from a search to its first table
        self._searching: set[str] = set()  # those whose search has not yet failed
        self._places: dict[str, Place] = {}
        self._standbys: dict[tuple[Reason, str], tuple[Standby, int]] = {}  # and the next offer
        self._offers: dict[str, tuple[str, Ask]] = {}
        self._events: list[tuple[int, int, Callable[[], object]]] = []
        self._numbers = count()
        self._round_due = False

    def run(self, every: int, searches: int, seed: int) -> float:
        """The share that succeeds. One seed gives the same people under any habits."""
        rng, at = Random(f"people {seed}"), 0
        for number in range(searches):
            at += round(rng.expovariate(1 / every))
            [players] = rng.choices(SIZES, self.habits.sizes)
            skill, any_size = round(rng.gauss(1500, 200)), rng.random() >= self.habits.insist
            holds = {"socket": _FOR_EVER}
            place = Place(Player(str(number)), players, False, skill, at, "", holds, any_size)
            self._searching.add(place.player.id)
            self._at(at, partial(self._enter, place))
        while self._events:
            self.now, _, event = heapq.heappop(self._events)
            event()
        return len(self.met) / searches

    def _at(self, time: int, event: Callable[[], object]) -> None:
        heapq.heappush(self._events, (time, next(self._numbers), event))

    def _enter(self, place: Place) -> None:
        self._places[place.player.id] = place
        self._round()

    def _next_round(self) -> None:
        self._round_due = False
        self._round()

    def _round(self) -> None:
        now = self.now
        self._places = {n: p for n, p in self._places.items() if (p.guest_until or _FOR_EVER) > now}
        for seats in pair(list(self._places.values()), now, TIMINGS.computers_after):
            self._seat(seats)
        if not self._places:
            return
        for asked in ask(list(self._places.values()), self._askable(), now, TIMINGS):
            self._offer(asked)
        if not self._round_due:
            self._round_due = True
            self._at(now + _ROUND, self._next_round)

    def _askable(self) -> list[Standby]:
        self._standbys = {
            key: (standby, next_offer)
            for key, (standby, next_offer) in self._standbys.items()
            if standby.until > self.now and standby.offers_left
        }
        return [
            standby
            for (_, who), (standby, next_offer) in self._standbys.items()
            if next_offer <= self.now and who not in self._offers and who not in self._places
        ]

    def _seat(self, seats: Seats) -> None:
        people = [place for place in seats if place]
        for place in people:
            who = place.player.id
            del self._places[who]
            self._standbys.pop(("playing", who), None)
            if not place.code:
                self.waits.append(place.waited(self.now))
            if len(people) > 1 and who in self._searching:
                self.met.add(who)
            if len(people) > 1 and (alert := self._standbys.get(("alert", who))):
                self._standbys["alert", who] = alert[0], self.now + TIMINGS.alert_rest
        if len(people) == 1 and self.habits.findable:
            self._play_computers(people[0], len(seats))
        # Those asked for a seeker who has a table are free again.
        for who, (code, asked) in list(self._offers.items()):
            if not self._stands(asked):
                self._close(who, code)

    def _play_computers(self, place: Place, players: int) -> None:
        length = self.rng.choice(game_lengths(players, self.habits.seconds_a_move))
        if self.rng.random() < self.habits.quit_early:
            length = round(length * self.rng.random())
        standby = standby_of(place, "playing", self.now + min(length, TIMINGS.findable_for))
        self._standbys["playing", place.player.id] = standby, self.now
        self._at(self.now + length, partial(self._go, place))

    def _go(self, place: Place) -> None:
        """A later match through a call does not make this search a success."""
        who = place.player.id
        if who in self._searching and who not in self.met:
            self._searching.remove(who)
            if self.rng.random() < self.habits.opt_in:
                self._standbys["alert", who] = standby_of(place, "alert", self.now + HOUR), self.now

    def _offer(self, asked: Ask) -> None:
        standby, code, rng = asked.standby, str(next(self._numbers)), self.rng
        who, times = standby.player.id, terms(asked, self.now, TIMINGS)
        asked_again = replace(standby, offers_left=standby.offers_left - 1), times.next_offer
        self._standbys[standby.reason, who] = asked_again
        self._offers[who] = code, asked
        self._await(asked, code, times.awaited_until)
        self._at(times.open_until, partial(self._close, who, code))
        if standby.reason == "alert":
            if rng.random() < self.habits.answer_call:
                self._at(self._in(10, 120), partial(self._accept, who, code))
        elif rng.random() < self.habits.accept:
            # Someone whose game is over by then has gone.
            if (at := self._in(3, 10)) < standby.until:
                self._at(at, partial(self._accept, who, code))
        elif rng.random() < 0.5:
            self._at(self._in(3, 10), partial(self._close, who, code))

    def _in(self, least: float, most: float) -> int:
        return self.now + round(self.rng.uniform(least, most) * SECOND)

    def _await(self, asked: Ask, code: str, until: int) -> None:
        if seeker := self._places.get(asked.seeker.player.id):
            alerted = seeker.alerted or asked.standby.reason == "alert"
            asks = seeker.asks | {code: until}
            self._places[seeker.player.id] = replace(seeker, asks=asks, alerted=alerted)

    def _stands(self, asked: Ask) -> bool:
        seeker = asked.seeker.player.id
        playing = self._standbys.get(("playing", seeker))
        findable = playing is not None and playing[0].until > self.now
        return seeker in self._places or (asked.standby.reason == "alert" and findable)

    def _close(self, who: str, code: str) -> Ask | None:
        if who not in self._offers or self._offers[who][0] != code:
            return None
        _, asked = self._offers.pop(who)
        self._await(asked, code, 0)
        return asked

    def _accept(self, who: str, code: str) -> None:
        if (asked := self._close(who, code)) and self._stands(asked):
            s, holds = asked.standby, {"socket": _FOR_EVER}
            place = Place(s.player, s.players, False, s.skill, self.now, "", holds, s.any_size)
            self._enter(accepted(place, code, self.now, TIMINGS, guest=s.reason == "playing"))


@click.command()
@click.option("--searches", default=4000, type=click.IntRange(1), help="For each figure.")
@click.option("--seed", default=1, help="The same seed gives the same figures.")
def main(searches: int, seed: int) -> None:
    for players in SIZES:
        minutes = median(game_lengths(players, Habits.seconds_a_move)) / MINUTE
        print(f"a game against computers at a table for {players}: median {minutes:.1f} min")
    for every in (10 * SECOND, MINUTE, 3 * MINUTE, 10 * MINUTE):
        before, town = Town(BEFORE, seed).run(every, searches, seed), Town(Habits(), seed)
        after = town.run(every, searches, seed)
        waits = f"median {median(town.waits) / SECOND:.0f} s, most {max(town.waits) / SECOND:.0f} s"
        print(f"every {every // SECOND} s: {before:.0%} before, {after:.0%} after; wait: {waits}")
    for name, habits in VARIED.items():
        print(f"every 180 s, {name}: {Town(habits, seed).run(3 * MINUTE, searches, seed):.0%}")


if __name__ == "__main__":
    main()
