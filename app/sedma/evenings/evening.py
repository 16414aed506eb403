"""What an evening is. These fields are the stored format: add to them, and keep every name."""

import msgspec

from sedma.protocol.evenings import (
    USUAL_CLOCK,
    USUAL_DEALS,
    USUAL_ROUNDS,
    EveningEnding,
    EveningPhase,
    MemberState,
    TableSize,
)
from sedma.tables.names import shown_names
from sedma.tables.table import Player
from sedma_engine import Rules

START = "evening-"  # before the code, in a link's start parameter


class Plan(msgspec.Struct, frozen=True):
    """All that the organiser chooses."""

    rounds: int = USUAL_ROUNDS
    deals: int = USUAL_DEALS
    clock: float | None = USUAL_CLOCK
    table_size: TableSize = 4
    rules: Rules = msgspec.field(default_factory=Rules)  # its length gives way to `deals`
    starts_at: int | None = None


class Venue(msgspec.Struct, frozen=True):
    """The group in which it was made."""

    chat_id: int
    title: str = ""
    topic: int | None = None


class Member(msgspec.Struct, frozen=True, omit_defaults=True):
    player: Player | None  # None once forgotten
    number: int  # from 1, and never used again
    state: MemberState = "in"


class Outcome(msgspec.Struct, frozen=True):
    """How a table ended, by seat."""

    points: tuple[int, ...]
    absent: tuple[bool, ...]  # the computer finished the seat, or played most of it


class RoundTable(msgspec.Struct, frozen=True, omit_defaults=True):
    code: str
    members: tuple[int, ...]  # their numbers, by seat
    outcome: Outcome | None = None


class Evening(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="format", tag="evening/1"):
    code: str
    plan: Plan
    founder: str | None  # the id of whoever made it
    members: tuple[Member, ...]
    made_at: int
    planned_at: int  # when its time was last set or cleared
    changed_at: int
    venue: Venue | None = None
    revision: int = 0  # grows with every commit
    joined: int = 0  # the last number given to a member
    rounds: tuple[tuple[RoundTable, ...], ...] = ()
    opening: bool = False  # the latest round's tables may not exist yet
    reminding: bool = False  # its set time is near
    started_at: int | None = None
    break_ends: int | None = None
    due: int | None = None  # when the server acts next
    waits_until: int | None = None  # for a second person, and then it ends
    ending: EveningEnding | None = None  # set before `finished_at` if tables are still playing
    finished_at: int | None = None

    @property
    def phase(self) -> EveningPhase:
        if self.finished_at is not None:
            return "finished"
        return "playing" if self.rounds else "gathering"

    @property
    def round(self) -> int:
        return len(self.rounds)

    @property
    def tables(self) -> tuple[RoundTable, ...]:
        """Those of the present round, or in a break those of the last."""
        return self.rounds[-1] if self.rounds else ()

    @property
    def in_round(self) -> bool:
        return any(table.outcome is None for table in self.tables)

    @property
    def has_another_round(self) -> bool:
        return not self.ending and self.round < self.plan.rounds

    @property
    def ready(self) -> list[Member]:
        """Those whom the next round seats."""
        return [member for member in self.members if member.state == "in"]

    @property
    def staying(self) -> list[Member]:
        return [member for member in self.members if member.state != "left"]

    @property
    def organiser(self) -> Member | None:
        """The founder, or while they are gone the member who has been there longest."""
        present = self.ready or self.staying
        founder = self.member(self.founder)
        return founder if founder in present else next(iter(present), None)

    @property
    def names(self) -> dict[int, str]:
        """By number. A guest's is empty, and someone who has been forgotten has none."""
        shown = shown_names({each.number - 1: each.player for each in self.members if each.player})
        return {place + 1: name for place, name in shown.items()}

    def is_run_by(self, player_id: str) -> bool:
        return player_id == self.founder or (
            (member := self.member(player_id)) is not None and member == self.organiser
        )

    def is_open_for(self, player_id: str) -> bool:
        """Whether they are in it, or it has nobody else but them to run it."""
        deserted = not self.staying and player_id == self.founder
        return self.phase != "finished" and (deserted or self.member(player_id) in self.staying)

    def has_seated(self, member: Member) -> bool:
        return any(member.number in table.members for tables in self.rounds for table in tables)

    def member(self, player_id: str | None) -> Member | None:
        return next((m for m in self.members if m.player and m.player.id == player_id), None)

    def numbered(self, number: int) -> Member:
        return next(member for member in self.members if member.number == number)

    def table_of(self, member: Member | None) -> RoundTable | None:
        """Their table in this round, until it ends."""
        playing = (table for table in self.tables if table.outcome is None)
        return next((table for table in playing if member and member.number in table.members), None)

    def with_member(self, member: Member) -> "Evening":
        members = tuple(member if each.number == member.number else each for each in self.members)
        return msgspec.structs.replace(self, members=members)
