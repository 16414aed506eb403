"""Who may watch a table from outside, and how many the players are told of."""

from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.tables.rules.commands import AllowSpectators, Attend, Post
from sedma.tables.rules.timing import Moment
from sedma.tables.table import Table

MOST_SPECTATORS = 500
CLOSED = "the host has closed this table to spectators"


def admit(table: Table, others: int) -> None:
    """Refuse a spectator who may not join so many others."""
    if not table.policy.spectators:
        raise RefusedError("not_allowed", "only friends' and evening tables can be watched")
    if table.has_free_seat:
        raise RefusedError("not_allowed", "a table can be watched once it is full")
    if table.ending and not table.game:
        raise RefusedError("table_closed", "this table closed before its match began")
    if table.no_spectators:
        raise RefusedError("no_spectators", CLOSED)
    if others >= MOST_SPECTATORS:
        raise RefusedError("too_many_spectators", f"{MOST_SPECTATORS} people already watch")


def allow(table: Table, command: AllowSpectators, _: Moment) -> Table:
    """It keeps the version, so it spoils nobody's move."""
    table.own_seat(command.player_id)
    if table.host != command.player_id:
        raise RefusedError("not_host", "only the host decides who may watch")
    if not table.policy.spectators:
        raise RefusedError("not_allowed", "nobody can watch a table of this kind")
    if table.no_spectators != command.allowed:
        return table
    return replace(table, no_spectators=not command.allowed)


def count(table: Table, command: Attend) -> Table:
    """Take a worker's count of its spectators, and drop those of dead workers."""
    gone = command.dead | {command.worker}
    counts = {worker: n for worker, n in table.spectators_on.items() if worker not in gone}
    if command.spectators:
        counts[command.worker] = command.spectators
    return table if counts == table.spectators_on else replace(table, spectators_on=counts)


def shown_count(table: Table) -> int:
    """It stands still in a deal of three or four, where coming and going could be a sign."""
    if table.setup.players > 2 and table.to_move is not None:
        return table.spectators_at_deal
    return table.spectators


def post(table: Table, _command: Post, _: Moment) -> Table:
    return table if table.posted else replace(table, posted=True)
