"""The few things that players may say. They are passed on and never stored."""

from sedma.protocol.refusal import RefusedError
from sedma.tables.table import Table


def reacting_seat(table: Table, player_id: str) -> int:
    number, _ = table.own_seat(player_id)
    if table.setup.players > 2 and table.to_move is not None:
        raise RefusedError("not_allowed", "in a deal, a reaction could be a sign to a partner")
    return number
