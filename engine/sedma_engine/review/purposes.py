"""What a move does for its seat. A reason compares two moves, but a purpose speaks of one alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from ..cards import BURN, PASS, POINTS, Card, Move
from ..players.knowledge import burning_card
from ..trick import Trick
from ..view import SeatView
from . import facts

PurposeKind = Literal[
    "burn",
    "complete_four",
    # Leading
    "lead_safe",  # no unseen card takes it
    "lead_pair",  # another of its rank stays in the hand, to turn the round
    "lead_backed",  # it has points, and the wild `card` can turn the round
    "lead_cheap",  # it has no points, and `card` is kept
    "lead_hardest",  # `number` unseen cards take it, and no fewer take any other lead
    "lead_plain",  # it has no points
    "lead_bold",  # it has points, and `number` unseen cards take it
    # Taking, with `number` points in the trick before the move
    "win_now",  # turning the round ends the trick
    "take_for_good",  # no unseen card takes it back
    "take_last",  # it turns the round in the deal's last trick
    "take_points",
    "turn_round",
    "take_trick",  # the trick has no points
    "take_over",  # from the partner
    "press_on",  # the side holds the trick, and everyone must add a card
    # Not taking
    "collect",  # the leader holds the trick, and ends it
    "feed_partner",
    "partner_holds",  # so the taking `card` is kept
    "avoid_four",  # `card` would offer an opponent the fourth of a kind
    "not_worth",  # the trick has no points, and the taking `card` is kept
    "hold_back",  # the trick has points, but the taking `card` is kept
    "keep_points",  # `card` is kept out of a trick that may be lost
    "keep_pair",  # two or more of `card`'s rank stay in the hand
    "cannot_take",
    # Giving ten points to a trick that an opponent holds
    "trust_partner",  # the partner is still to play, and may take it
    "give_to_keep",  # the taking `card` is kept
    "only_points",  # the hand has nothing else
    "give_points",
]


@dataclass(frozen=True, slots=True)
class Purpose:
    kind: PurposeKind
    card: Card | None = None
    """Another card of the hand, where the kind names one."""
    number: int = 0


def purpose_of(view: SeatView, move: Move) -> Purpose:
    """The most telling fact about a legal move. Every move has one."""
    if move == BURN:
        return Purpose("burn")
    if view.trick is None:
        return next(_of_lead(view, move))
    if move == burning_card(view):
        return Purpose("complete_four")
    if move in view.takers:
        return _of_taking(view, view.trick, move)
    if move == PASS and view.trick.holder == view.seat:
        return Purpose("collect")
    return next((_of_giving if POINTS.get(move) else _of_waiting)(view, view.trick, move))


def _of_lead(view: SeatView, lead: Card) -> Iterator[Purpose]:
    threats = facts.unseen_takers(view, lead)
    others = [card for card in view.hand if card != lead]
    if not threats:
        yield Purpose("lead_safe")
    if facts.held_of_rank(view, lead) > 1:
        yield Purpose("lead_pair")
    if POINTS[lead]:
        yield from _naming("lead_backed", facts.takers_of(view, lead, others))
    elif not facts.takes_anything(view, lead):
        yield from _naming("lead_cheap", (card for card in others if POINTS[card]))
        yield from _naming("lead_cheap", (c for c in others if facts.takes_anything(view, c)))
    rest = [facts.unseen_takers(view, card) for card in others]
    if rest and threats <= min(rest) and threats < max(rest):
        yield Purpose("lead_hardest", number=threats)
    yield Purpose("lead_bold", number=threats) if POINTS[lead] else Purpose("lead_plain")


def _of_taking(view: SeatView, trick: Trick, card: Card) -> Purpose:
    if view.deciding and view.rules.turn == "final":
        return Purpose("win_now")
    if trick.holder in view.side:
        if view.deciding:
            return Purpose("press_on")
        return Purpose("feed_partner" if POINTS[card] else "take_over")
    if view.deciding and len(view.hand) == 1 and not view.talon:
        return Purpose("take_last")
    if not trick.points:
        return Purpose("take_trick")
    if not facts.unseen_takers(view, trick.plays[0].card):
        return Purpose("take_for_good", number=trick.points)
    return Purpose("turn_round" if view.deciding else "take_points", number=trick.points)


def _of_waiting(view: SeatView, trick: Trick, move: Move) -> Iterator[Purpose]:
    """The move neither takes nor adds points."""
    if facts.partner_holds(view, trick):
        yield from _naming("partner_holds", view.takers)
    yield from _of_four_avoided(view, trick, move)
    yield from _naming("hold_back" if trick.points else "not_worth", view.takers)
    if move != PASS:
        at_risk = (c for c in view.hand if POINTS[c] and facts.may_be_lost(view, trick, c))
        yield from _naming("keep_points", at_risk)
        yield from _of_pair_kept(view, move)
    yield Purpose("cannot_take")


def _of_giving(view: SeatView, trick: Trick, card: Card) -> Iterator[Purpose]:
    """The card does not take, and has points."""
    if facts.partner_holds(view, trick):
        yield Purpose("feed_partner")
    partner_to_play = set(facts.still_to_play(view, trick)).intersection(view.side)
    if partner_to_play and facts.unseen_takers(view, trick.plays[0].card):
        yield Purpose("trust_partner")
    yield from _of_four_avoided(view, trick, card)
    yield from _naming("give_to_keep", view.takers)
    if all(POINTS[held] for held in view.hand):
        yield Purpose("only_points")
    yield from _of_pair_kept(view, card)
    yield Purpose("give_points")


def _of_four_avoided(view: SeatView, trick: Trick, move: Move) -> Iterator[Purpose]:
    if not facts.offers_four(view, trick, move):
        cards = (card for card in view.hand if card in view.legal)
        yield from _naming("avoid_four", (c for c in cards if facts.offers_four(view, trick, c)))


def _of_pair_kept(view: SeatView, card: Card) -> Iterator[Purpose]:
    others = (held for held in view.hand if held[0] != card[0])
    yield from _naming("keep_pair", (c for c in others if facts.held_of_rank(view, c) > 1))


def _naming(kind: PurposeKind, cards: Iterable[Card]) -> Iterator[Purpose]:
    return (Purpose(kind, card) for card in cards)
