"""Moves: those that people make, and those that fall due."""

from msgspec.structs import replace

from sedma.clock import SECOND
from sedma.tables.commands import Play
from sedma.tables.game import Game
from sedma.tables.refusal import RefusedError
from sedma.tables.seating import own_seat
from sedma.tables.table import Table
from sedma.tables.timing import Moment, begin_turn, pass_is_forced
from sedma_engine.cards import PASS, Move, shuffled_deck
from sedma_engine.players import choose_move
from sedma_engine.view import seat_view

# A clock that is noticed this late ran out while we were down, and the player could not move.
_OUTAGE = 5 * SECOND


def play(table: Table, command: Play, moment: Moment) -> Table:
    number = own_seat(table, command.player_id)
    if command.version != table.version:
        raise RefusedError("stale_version", "the table has changed since that view")
    if table.game is None or table.to_move != number:
        raise RefusedError("illegal_move", "it is not your turn")
    if command.move not in table.game.match.deal.legal_moves():
        raise RefusedError("illegal_move", "that is not one of your legal moves")
    return _move(table, table.game, command.move, moment)


def tick(table: Table, moment: Moment) -> Table:
    if table.due is None or moment.now < table.due:
        return table
    game = table.game
    if game is None:
        return _desert(table, moment)
    deal = game.match.deal
    if deal.to_move is None:
        deck = shuffled_deck(table.setup.players, moment.rng)
        return begin_turn(replace(table, game=game.next_deal(deck)), moment)
    if pass_is_forced(deal):
        return _move(table, game, PASS, moment)
    seat = table.seats[deal.to_move]
    level = seat.computer if seat else None
    if level is None:
        if table.turn_ends is None:
            return _desert(table, moment)
        if moment.now - table.turn_ends > _OUTAGE:
            return begin_turn(table, moment)
    move = choose_move(level or "normal", seat_view(game.match, deal.to_move), moment.rng)
    return _move(table, game, move, moment)


def _move(table: Table, game: Game, move: Move, moment: Moment) -> Table:
    game = game.play(move)
    ending = "played" if game.match.winners else None
    return begin_turn(replace(table, game=game, ending=ending), moment)


def _desert(table: Table, moment: Moment) -> Table:
    return begin_turn(replace(table, ending="deserted"), moment)
