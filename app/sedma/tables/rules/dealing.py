"""Dealing that players can check: we commit to a seed, they add salts, and the deck follows."""

import hmac

from msgspec.structs import replace

from sedma.tables.game import Game
from sedma.tables.rules.commands import AddSalt
from sedma.tables.rules.timing import Moment, begin_turn
from sedma.tables.table import NextDeal, Table
from sedma_engine import commitment_to, shuffled_deck

_SALTS_OF_LEAVERS = 8


def committed(table: Table, moment: Moment) -> Table:
    """The table with a commitment to the seed of its next deal."""
    if table.next_deal:
        return table
    return replace(table, next_deal=_next_deal(moment.rng.randbytes(32).hex(), _next_number(table)))


def is_salted(table: Table) -> bool:
    """Whether the first deal need wait for no more salts."""
    return all(player.id in _salts(table) for player in table.people if player.salts)


def add_salt(table: Table, command: AddSalt, moment: Moment) -> Table:
    """The first salt stands. Like presence it keeps the version, so it spoils nobody's move."""
    table.own_seat(command.player_id)
    salts = _salts(table)
    if command.player_id in salts or command.commitment != table.commitment:
        return table
    # Someone who leaves a waiting room may return, and their app will look for its salt.
    gone = [player_id for player_id in salts if table.seat_of(player_id) is None]
    kept = {who: salt for who, salt in salts.items() if who not in gone[:-_SALTS_OF_LEAVERS]}
    table = _with_salts(table, kept | {command.player_id: command.salt})
    return deal(table, moment) if table.shuffling and is_salted(table) else table


def drop_salt(table: Table, player_id: str) -> Table:
    if player_id not in (salts := _salts(table)):
        return table
    return _with_salts(table, {who: salt for who, salt in salts.items() if who != player_id})


def has_salt(table: Table, command: AddSalt) -> bool:
    """Whether this salt counts: in the next deal, or in the one that it has just begun."""
    number, _ = table.own_seat(command.player_id)
    if command.commitment == table.commitment:
        return _salts(table).get(command.player_id) == command.salt
    proof = table.game.proof(table.game.match.number) if table.game else None
    if proof is None:
        return False
    return (proof.commitment, proof.salts[number]) == (command.commitment, command.salt)


def deal(table: Table, moment: Moment) -> Table:
    table = replace(table, spectators_at_deal=table.spectators, ready=())
    if table.game and not table.next_deal:
        # Stored with no commitment to this deal, so proofs begin with the one after.
        game = table.game.next_deal(shuffled_deck(table.setup.players, moment.rng))
        return begin_turn(committed(replace(table, game=game), moment), moment)
    coming, number = committed(table, moment).next_deal, _next_number(table)
    assert coming is not None
    seed = _seed(coming.secret, number)
    salts = tuple(coming.salts.get(s.player.id, "") if s and s.player else "" for s in table.seats)
    if table.game:
        game = table.game.next_fair_deal(seed, salts)
    else:
        game = Game.first_fair_deal(table.setup.rules, seed, salts)
    return begin_turn(
        replace(table, game=game, next_deal=_next_deal(coming.secret, number + 1)), moment
    )


def _salts(table: Table) -> dict[str, str]:
    return table.next_deal.salts if table.next_deal else {}


def _with_salts(table: Table, salts: dict[str, str]) -> Table:
    return replace(table, next_deal=table.next_deal and replace(table.next_deal, salts=salts))


def _next_number(table: Table) -> int:
    return table.game.match.number + 1 if table.game else 0


def _next_deal(secret: str, number: int) -> NextDeal:
    return NextDeal(secret, commitment_to(_seed(secret, number)))


def _seed(secret: str, number: int) -> str:
    """Not drawn afresh, so a change that a failover loses is made again with the same seed."""
    return hmac.digest(secret.encode(), str(number).encode(), "sha256").hex()
