"""One deal, from the shuffled deck to its result."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from .cards import BURN, PASS, RED_KING, Card, Move, check_deck, is_four_of_a_kind, taking_cards
from .frozen import maker_of
from .order import draw_order, next_in_trick, next_leader
from .rules import Rules, has_red_king
from .scoring import LAST_TRICK_POINTS, Result, burn_points, burnt_result, played_result
from .trick import Burn, Trick, add_card

_Hands = tuple[tuple[Card, ...], ...]


class IllegalMoveError(ValueError):
    """The rules forbid this move. The message may name the hand of the seat on turn."""


@dataclass(frozen=True, slots=True)
class Deal:
    """The whole truth of a deal, hidden cards too. Show a player only ``seat_view``."""

    players: int
    rules: Rules
    leader: int
    """The seat that led the first trick."""
    deck: tuple[Card, ...]
    moves: tuple[Move, ...]
    hands: _Hands
    talon: tuple[Card, ...]
    """The cards left to draw, top first."""
    solo: int | None
    """The seat that drew the red king, where that makes it solo."""
    trick: Trick | None
    """The cards on the table. A burn that ends the deal leaves them there."""
    tricks: tuple[Trick, ...]
    points: tuple[int, ...]
    burns: tuple[Burn, ...]
    to_move: int | None
    deciding: bool
    """Whether the leader is choosing between turning the round and a pass."""
    result: Result | None

    @staticmethod
    def start(players: int, rules: Rules, leader: int, deck: Iterable[Card]) -> "Deal":
        """Deal from the top of the deck. A wrong deck or seat raises ValueError."""
        deck = tuple(deck)
        check_deck(players, deck)
        check_seat("leader", leader, players)
        hands, talon = _draw(((),) * players, deck, leader)
        deal = Deal(
            players=players,
            rules=rules,
            leader=leader,
            deck=deck,
            moves=(),
            hands=hands,
            talon=talon,
            solo=None,
            trick=None,
            tricks=(),
            points=(0,) * players,
            burns=(),
            to_move=leader,
            deciding=False,
            result=None,
        )
        return replace(deal, solo=_red_king_holder(hands)) if has_red_king(deal) else deal

    @property
    def game_points(self) -> tuple[int, ...]:
        """What the deal has brought so far, by seat."""
        return self.result.game_points if self.result else burn_points(self.burns, self.players)

    def takers(self, seat: int) -> tuple[Card, ...]:
        """The cards of this seat that take the trick in play."""
        if self.trick is None or self.result:
            return ()
        taking = taking_cards(self.trick.plays[0].card, self)
        return tuple(filter(taking.__contains__, self.hands[seat]))

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves of the seat on turn: its cards as drawn, then a pass or a burn."""
        if self.to_move is None:
            return ()
        if self.deciding:
            return (*self.takers(self.to_move), PASS)
        hand = self.hands[self.to_move]
        if is_four_of_a_kind(hand) and self.rules.burning != "off":
            return (*hand, BURN)
        return hand

    def play(self, move: Move) -> "Deal":
        """The deal after this move by the seat on turn, or IllegalMoveError."""
        seat = self.to_move
        if seat is None or move not in self.legal_moves():
            raise IllegalMoveError(self._objection(move))
        if move == BURN:
            burns = (*self.burns, Burn(seat, self.hands[seat], from_hand=True))
            return self._without_winner(move, self.hands, self.trick, burns, to_move=None)
        if move == PASS:
            assert self.trick is not None
            return self._with_trick_won(move, self.hands, self.trick, self.burns)
        return self._play_card(seat, move)

    def _play_card(self, seat: int, card: Card) -> "Deal":
        hand = self.hands[seat]
        place = hand.index(card)
        hands = (*self.hands[:seat], hand[:place] + hand[place + 1 :], *self.hands[seat + 1 :])
        trick = add_card(self.trick, seat, card, self)

        burns = self.burns
        if len(trick.plays) >= 4 and self.rules.burning != "off":
            run = trick.cards[-4:]
            if is_four_of_a_kind(run):
                burns = (*burns, Burn(seat, run, from_hand=False))
                if self.rules.burning == "ends":
                    return self._without_winner(card, hands, trick, burns, to_move=None)

        leader = trick.plays[0].seat
        holds = trick.holder == leader
        following = next_in_trick(self.rules, hands, seat, leader, holds, self.deciding)
        if following is None:
            return self._with_trick_won(card, hands, trick, burns)
        return self._without_winner(card, hands, trick, burns, to_move=following)

    def _without_winner(
        self,
        move: Move,
        hands: _Hands,
        trick: Trick | None,
        burns: tuple[Burn, ...],
        to_move: int | None,
    ) -> "Deal":
        """The trick stays on the table: it goes on or, with nobody to move, the deal is burnt."""
        # In field order, here and below. Keywords are slower, and this runs at every move.
        return _new_deal(
            self.players,
            self.rules,
            self.leader,
            self.deck,
            (*self.moves, move),
            hands,
            self.talon,
            self.solo,
            trick,
            self.tricks,
            self.points,
            burns,
            to_move,
            trick is not None and to_move == trick.plays[0].seat,
            burnt_result(burns, self.players) if to_move is None else None,
        )

    def _with_trick_won(
        self, move: Move, hands: _Hands, trick: Trick, burns: tuple[Burn, ...]
    ) -> "Deal":
        winner = trick.holder
        hands, talon = _draw(hands, self.talon, winner)
        solo = _red_king_holder(hands) if self.solo is None and has_red_king(self) else self.solo
        to_move = next_leader(hands, winner)
        if to_move is None:
            trick = Trick(trick.plays, winner, trick.points + LAST_TRICK_POINTS)
        tricks = (*self.tricks, trick)
        points = list(self.points)
        points[winner] += trick.points
        return _new_deal(
            self.players,
            self.rules,
            self.leader,
            self.deck,
            (*self.moves, move),
            hands,
            talon,
            solo,
            None,
            tricks,
            tuple(points),
            burns,
            to_move,
            False,
            played_result(tricks, burns, self.players, solo) if to_move is None else None,
        )

    def _objection(self, move: Move) -> str:
        seat = self.to_move
        if seat is None:
            return "the deal is over"
        if move == PASS and self.rules.turn == "always":
            cause = "only the leader may pass, after a round"
        elif move == PASS:
            cause = "only the leader may pass, after a round that another seat holds"
        elif move == BURN and self.rules.burning == "off":
            cause = "burning is off"
        elif move == BURN:
            cause = "a burn needs four cards of one rank in the hand"
        elif move in self.hands[seat]:
            cause = f"{move} does not take, so it cannot turn the round"
        else:
            cause = f"seat {seat} does not hold {move!s:.40}"
        return f"{cause}; seat {seat} may play {', '.join(self.legal_moves())}"


_new_deal = maker_of(Deal)


def check_seat(name: str, seat: int, players: int) -> None:
    if type(seat) is not int or not 0 <= seat < players:
        raise ValueError(f"{name} must be a seat from 0 to {players - 1}, not {seat!r:.40}")


def _draw(hands: _Hands, talon: tuple[Card, ...], first: int) -> tuple[_Hands, tuple[Card, ...]]:
    filled, seats = list(hands), draw_order(tuple(map(len, hands)), first)
    for seat, card in zip(seats, talon, strict=False):
        filled[seat] += (card,)
    return tuple(filled), talon[len(seats) :]


def _red_king_holder(hands: _Hands) -> int | None:
    return next((seat for seat, hand in enumerate(hands) if RED_KING in hand), None)
