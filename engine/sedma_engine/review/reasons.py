"""Why one move is better than another, as a fact that the seat could see for itself."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, Literal

from ..cards import BURN, PASS, POINTS, Card, Move, is_four_of_a_kind, is_wild, takes
from ..players.knowledge import burning_card, unseen_cards
from ..trick import Trick
from ..view import SeatView

ReasonKind = Literal[
    "burn",
    "complete_four",
    "avoid_four",
    "take_points",
    "turn_round",
    "take_trick",
    "take_by_rank",
    "partner_holds",
    "feed_partner",
    "keep_points",
    "keep_wild",
    "last_trick",
    "keep_pair",
    "safe_lead",
    "guarded_lead",
    "unguarded_lead",
    "fewer_takers",
    "counted",
    "odds",
]

SENTENCES: Final[dict[ReasonKind, str]] = {
    "burn": "Four of a kind in the hand burn the deal, for 4 game points.",
    "complete_four": "It is the fourth of a kind in a row, which scores a game point.",
    "avoid_four": "{card} makes three of a kind in a row, and an opponent may have the fourth.",
    "take_points": "It takes a trick with {points} points in it.",
    "turn_round": "It turns the round, and does not give up a trick with {points} points in it.",
    "take_trick": "It takes the trick, and whoever wins a trick leads the next.",
    "take_by_rank": "It takes just as well, and keeps {card}, which takes anything.",
    "partner_holds": "Your partner already holds the trick, so you can keep {card}.",
    "feed_partner": "Your partner holds the trick, and this adds 10 points to it.",
    "keep_points": "{card} puts 10 points into a trick that your side may not win.",
    "keep_wild": "It keeps {card}, which takes anything, for a later trick.",
    "last_trick": "It keeps {card} for the end, where the last trick brings 10 points.",
    "keep_pair": "It keeps {card} with another of its rank: one to lead, one to turn the round.",
    "safe_lead": "Nobody else has a card left that takes it.",
    "guarded_lead": "After this lead you hold more cards that can turn the round.",
    "unguarded_lead": "Leading {card} stakes 10 points, with no card left to turn the round.",
    "fewer_takers": "Fewer of the cards that you have not seen can take this lead.",
    "counted": "Every card can be counted by now, and with best play this ends the deal better.",
    "odds": "Over the ways in which the unseen cards could lie, this does better on average.",
}
"""What each kind says. "It" and "this" are the better move, which may be a pass."""


@dataclass(frozen=True, slots=True)
class Reason:
    kind: ReasonKind
    card: Card | None = None
    """The card of the worse move, where the sentence names it."""
    points: int = 0
    """The points in the trick with the better card on it, where the sentence names them."""

    def __str__(self) -> str:
        return SENTENCES[self.kind].format(card=self.card, points=self.points)


def explain(view: SeatView, better: Move, worse: Move) -> Reason:
    """The most telling fact that sets the two moves apart."""
    if better == BURN:
        return Reason("burn")
    if worse != BURN:
        if view.trick:
            facts = _of_reply(view, view.trick, better, worse)
        else:
            facts = _of_lead(view, better, worse)
        for reason in facts:
            return reason
    return Reason("counted" if view.players == 2 and not view.talon else "odds")


def _of_lead(view: SeatView, better: Card, worse: Card) -> Iterator[Reason]:
    def takers(lead: Card, cards: list[Card] | tuple[Card, ...]) -> int:
        return sum(takes(card, lead, view.players) for card in cards if card != lead)

    unseen = unseen_cards(view)
    if takers(worse, unseen) and not takers(better, unseen):
        yield Reason("safe_lead")
    yield from _of_kept_wild(view, better, worse)
    if POINTS[worse] and takers(worse, unseen) and not takers(worse, view.hand):
        yield Reason("unguarded_lead", worse)
    if takers(better, view.hand) > takers(worse, view.hand):
        yield Reason("guarded_lead")
    if takers(better, unseen) < takers(worse, unseen):
        yield Reason("fewer_takers")
    if POINTS[worse] and not POINTS[better] and takers(worse, unseen):
        yield Reason("keep_points", worse)


def _of_reply(view: SeatView, trick: Trick, better: Move, worse: Move) -> Iterator[Reason]:
    if better == burning_card(view):
        yield Reason("complete_four")
    if _offers_four(view, trick, worse) and not _offers_four(view, trick, better):
        yield Reason("avoid_four", worse)
    yield from _of_kept_wild(view, better, worse)


def _of_kept_wild(view: SeatView, better: Move, worse: Move) -> Iterator[Reason]:
    if worse != PASS and is_wild(worse, view.players) and not is_wild(better, view.players):
        yield Reason("keep_wild" if view.talon else "last_trick", worse)


def _offers_four(view: SeatView, trick: Trick, move: Move) -> bool:
    run = (*trick.cards[-2:], move)
    return view.rules.burning != "off" and any(
        is_four_of_a_kind((*run, card)) for card in unseen_cards(view)
    )
