"""What a table shows. Cards come only from the engine's `public_view` and `own_part`."""

import math
from functools import lru_cache
from typing import TypeVar

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.protocol.rules import Rules
from sedma.protocol.views import (
    Between,
    Deal,
    KeptFor,
    LadderMatch,
    NotComing,
    Occupant,
    Presence,
    Proof,
    PublicView,
    RematchOffer,
    TableSummary,
    Tally,
    View,
)
from sedma.runtime import clock
from sedma.tables.names import shown_names
from sedma.tables.rules.seating import is_at_stake
from sedma.tables.rules.spectating import shown_count
from sedma.tables.rules.timing import cancel_time, replace_time, waits_for_a_tap
from sedma.tables.steps import TOP
from sedma.tables.table import Absentee, KeptSeat, Seat, Setup, Table, names_at
from sedma.tables.tally import finished_deals, tally
from sedma_engine import Match, public_view
from sedma_engine.view import own_part

# So that a view with no clock reads the same when it is asked for again.
_COARSE = 30 * clock.SECOND

_ViewT = TypeVar("_ViewT", bound=PublicView)


def public_table_view(table: Table) -> PublicView:
    """For a spectator, who has no say in a rematch."""
    return replace(_public(PublicView, table, clock.now()), rematch=None, offer=UNSET)


def table_view(table: Table, seat: int, invitation: str | None = None) -> View:
    return SeatViews(table).of(seat, invitation)


class SeatViews(Struct):
    """What the seats share is built once. It tells the time left, so do not keep this."""

    table: Table
    _shared: View | None = None

    def of(self, seat: int, invitation: str | None = None) -> View:
        """The public view, and what only this seat may know."""
        table = self.table
        if self._shared is None:
            self._shared = _for_every_seat(table, clock.now())
        view = replace(self._shared, seat=seat, invitation=invitation)
        if table.no_spectators:
            view.no_spectators = _no_spectators(table, seat)
        if table.offer and hides_offer(table, seat):
            view.rematch, view.offer = None, UNSET
        if table.game and (deal := view.deal):
            view.hand, legal, takers, solo, side = own_part(table.game.match.deal, seat)
            if deal.to_move == seat and not ((sitter := view.seats[seat]) and sitter.resigned):
                view.legal = legal
            view.deal = replace(deal, takers=takers, solo=solo, side=side)
        return view


def hides_offer(table: Table, seat: int) -> bool:
    """From someone who has blocked the person who asks for the rematch."""
    return table.offer is not None and seat in table.offer.muted


def presence(table: Table, number: int | None = None) -> Presence:
    away = [bool(seat and seat.away) for seat in table.seats]
    now = clock.now()
    news = Presence(table.code, away, occupants(table), *_waits(table, now), _cancel_in(table, now))
    news.spectators, news.no_spectators = shown_count(table) or UNSET, _no_spectators(table, number)
    news.between = _between(table, now)
    return news


def presence_key(table: Table, number: int | None = None) -> object:
    """It differs when that seat needs a `presence`. A call can move a seat's time to arrive."""
    expected = [seat and seat.expected_by for seat in table.seats]
    between = _between(table, table.changed_at)
    return occupants(table), expected, shown_count(table), _no_spectators(table, number), between


def _no_spectators(table: Table, number: int | None) -> bool | UnsetType:
    """Only the host is told, or the switch could be a sign to a partner."""
    return (table.no_spectators and number == table.seat_of(table.host)) or UNSET


def summaries(tables: list[Table], player_id: str) -> list[TableSummary]:
    """They share a screen, so namesakes are told apart across the tables too."""
    names = shown_names({each.id: each for table in tables for each in table.people})
    rows = [summary(table, player_id) for table in tables]
    for table, row in zip(tables, rows, strict=True):
        row.seats = [
            replace(shown, name=names[seat.player.id]) if shown and seat and seat.player else shown
            for seat, shown in zip(table.seats, row.seats, strict=True)
        ]
    return rows


def summary(table: Table, player_id: str) -> TableSummary:
    number, seat = table.own_seat(player_id)
    return TableSummary(
        table=table.code,
        phase=table.phase,
        kind=table.kind,
        seat=number,
        seats=occupants(table),
        score=table.score,
        on_turn=table.to_move == number,
        expected=table.policy.awaits_players and seat.expected_by is not None and not table.paused,
        rated=table.rated,
        cancellable=bool(table.yet_to_play),
        kept=_kept(table),
        paused=table.paused,
        at_stake=is_at_stake(table),
        ladder=_ladder(table),
    )


def _ladder(table: Table) -> LadderMatch | UnsetType:
    if table.rung is None:
        return UNSET
    after = table.rung_after
    moved = (after.step, after.best) if after else (None, None)
    return LadderMatch(table.rung.step, TOP, table.rung.best, *moved)


def proof(table: Table, number: int) -> Proof | None:
    game = table.game
    if game is None or number >= game.match.number + (table.to_move is None):
        raise RefusedError("not_allowed", "that deal is not over")
    if (shown := game.proof(number)) is None:
        return None
    deal = game.proven_deal(number)
    return Proof(shown.seed, shown.salts, deal.leader, deal.tricks)


def score_sheet(table: Table, player_id: str) -> list[Tally]:
    """For the table's players, and for anyone who may watch it."""
    if not table.is_open_to_spectators:
        table.own_seat(player_id)
    return finished_deals(table.game) if table.game else []


def occupants(table: Table) -> list[Occupant | None]:
    return list(_setting(table.setup, table.seats, table.kept, table.not_coming, table.host)[-1])


@lru_cache(maxsize=8192)  # A move changes none of this, so it does not pay for the names.
def _setting(
    setup: Setup,
    seats: tuple[Seat | None, ...],
    kept: tuple[KeptSeat, ...],
    not_coming: tuple[Absentee, ...],
    host: str | None,
) -> tuple[Rules, float | None, int | None, list[Occupant | None]]:
    """A view's `rules`, `clock`, `host` and `seats`."""
    seconds = int(setup.clock) if setup.clock and setup.clock % 1 == 0 else setup.clock
    hosts = (n for n, seat in enumerate(seats) if seat and seat.player and seat.player.id == host)
    names = names_at(seats, kept, not_coming)
    shown = [_occupant(seat, names.get(n, "")) if seat else None for n, seat in enumerate(seats)]
    return Rules.of(setup.rules), seconds, next(hosts, None), shown


def _occupant(seat: Seat, name: str) -> Occupant:
    person = seat.player is not None or seat.computer is None
    call, forfeits = seat.call or UNSET, seat.forfeits or UNSET
    shown = Occupant(name, person, seat.computer, seat.away, seat.resigned, call, forfeits)
    return replace(shown, guest=seat.number) if seat.number and not name else shown


def _kept(table: Table) -> list[KeptFor]:
    return [KeptFor(each.seat, table.name_of(each.player), each.call) for each in table.kept]


def _public(kind: type[_ViewT], table: Table, now: int) -> _ViewT:
    setup = table.setup
    rules, seconds, host, seats = _setting(
        setup, table.seats, table.kept, table.not_coming, table.host
    )
    deal = _face_up(table.game.match, table) if table.game else None
    view = kind(
        table=table.code,
        version=table.version,
        phase=table.phase,
        kind=table.kind,
        rated=table.rated,
        players=setup.players,
        rules=rules,
        clock=seconds,
        host=host,
        seats=list(seats),
        score=table.score,
        deal=deal,
        ending=table.ending,
        winners=(),
        credited=(),
        rematch=None,
        commitment=table.commitment or UNSET,
        evening=table.evening or UNSET,
    )
    view.time_left, view.replace_in = _waits(table, now)
    if deal is None or deal.to_move is None:
        _add_outside_a_deal(view, table, now)
    if table.spectators_on or table.spectators_at_deal:
        view.spectators = shown_count(table) or UNSET
    if table.rung:
        view.ladder = _ladder(table)
    if table.yet_to_play:
        view.cancellable, view.cancel_in = True, _cancel_in(table, now)
    return view


def _add_outside_a_deal(view: PublicView, table: Table, now: int) -> None:
    """What only a waiting room, a deal's result or a finished table has."""
    if table.between_deals:
        view.between = _between(table, now)
        return
    if table.ending:
        view.winners, view.credited = table.winners, table.credited
        view.rematch = table.live_rematch
    view.shuffling = table.shuffling or UNSET
    view.kept = _kept(table) or UNSET
    view.arranging = table.arranging or UNSET
    view.not_coming = [
        NotComing(table.name_of(each.player), each.why) for each in table.not_coming
    ] or UNSET
    view.is_rematch = bool(table.rematch_of) or UNSET
    if reason := table.end_reason:
        view.end_reason, view.ended_by = reason, table.ended_by
    if offer := table.offer:
        view.offer = RematchOffer(
            offer.state, offer.by, offer.waiting_for, offer.declined, offer.rated
        )


def _between(table: Table, now: int) -> Between | UnsetType:
    """Between deals the deadline is no secret."""
    if not (table.between_deals and (table.ready or any(each.pace for each in table.people))):
        return UNSET
    if table.paused or table.due is None or waits_for_a_tap(table):
        return Between(table.ready, None)
    return Between(table.ready, max(table.due - now, 0))


def _cancel_in(table: Table, now: int) -> int | UnsetType:
    return UNSET if (at := cancel_time(table)) is None else max(at - now, 0)


def _for_every_seat(table: Table, now: int) -> View:
    """A proof and a record tell of every hand, so they are not public."""
    view = _public(View, table, now)
    if view.deal and view.deal.to_move is None:
        view.proof = proof(table, view.deal.number) or UNSET
    if table.ending:
        view.record = table.game.record().to_json() if table.game else None
    return view


def _waits(table: Table, now: int) -> tuple[int | None, int | None]:
    """`time_left` and `replace_in`."""
    if table.turn_ends and (seat := table.on_turn) and not seat.computer:
        return max(table.turn_ends - now, 0), None
    at = None if table.setup.clock else replace_time(table)
    return None, at and max(math.ceil((at - now) / _COARSE), 0) * _COARSE


def _face_up(match: Match, table: Table) -> Deal:
    view = public_view(match)
    return Deal(
        number=view.number,
        leader=view.leader,
        to_move=None if table.ending else view.to_move,
        deciding=view.deciding,
        talon=view.talon,
        hand_sizes=view.hand_sizes,
        points=view.points,
        trick=view.trick,
        tricks=len(view.tricks),
        last_trick=view.tricks[-1] if view.tricks else None,
        burns=view.burns,
        result=view.result,
        solo=view.solo,
        tally=tally(view) if view.result or view.burns else UNSET,
    )
