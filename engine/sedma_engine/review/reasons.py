"""Why one move is better than another, as a fact that the seat could see for itself."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Final, Literal

from ..cards import BURN, PASS, POINTS, Card, Move, is_four_of_a_kind, is_wild, takes
from ..players.knowledge import burning_card, is_counted, seats_to_come, unseen_cards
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
    """The most telling fact that sets the two moves apart, or else how they were compared."""
    general = Reason("counted" if is_counted(view) else "odds")
    if better == BURN:
        return Reason("burn")
    if worse == BURN:
        return general
    if view.trick:
        return next(_of_reply(view, view.trick, better, worse), general)
    return next(_of_lead(view, better, worse), general)


def _of_lead(view: SeatView, better: Card, worse: Card) -> Iterator[Reason]:
    unseen = unseen_cards(view)
    threats = {lead: _takers(view, lead, unseen) for lead in (better, worse)}
    guards = {lead: _takers(view, lead, view.hand) for lead in (better, worse)}
    if threats[worse] and not threats[better]:
        yield Reason("safe_lead")
    yield from _of_wild_kept(view, better, worse)
    if POINTS[worse] and threats[worse] and not guards[worse] and not POINTS[better]:
        yield Reason("unguarded_lead", worse)
    if threats[better] and guards[better] > guards[worse]:
        yield Reason("guarded_lead")
    if POINTS[worse] and threats[worse] and not POINTS[better]:
        yield Reason("keep_points", worse)
    if threats[better] < threats[worse]:
        yield Reason("fewer_takers")


def _of_reply(view: SeatView, trick: Trick, better: Move, worse: Move) -> Iterator[Reason]:
    if better == burning_card(view):
        yield Reason("complete_four")
    if _offers_four(view, trick, worse) and not _offers_four(view, trick, better):
        yield Reason("avoid_four", worse)
    if better in view.takers and _is_wild(view, worse) and not _is_wild(view, better):
        yield Reason("take_by_rank", worse)
    if trick.holder in view.side:
        yield from _of_partners_trick(view, better, worse)
    elif better in view.takers and worse not in view.takers:
        yield from _of_taking(view, trick.points + POINTS[better])
    yield from _of_wild_kept(view, better, worse)
    if POINTS.get(worse) and not POINTS.get(better) and _may_be_lost(view, trick, worse):
        yield Reason("keep_points", worse)
    if _is_paired(view, worse) and not _is_paired(view, better):
        yield Reason("keep_pair", worse)


def _of_partners_trick(view: SeatView, better: Move, worse: Move) -> Iterator[Reason]:
    if better in view.takers:
        return
    if POINTS.get(better) and not POINTS.get(worse):
        yield Reason("feed_partner")
    if worse in view.takers:
        yield Reason("partner_holds", worse)


def _of_taking(view: SeatView, points: int) -> Iterator[Reason]:
    if points:
        yield Reason("turn_round" if view.deciding else "take_points", points=points)
    elif len(view.hand) > 1:
        yield Reason("take_trick")


def _of_wild_kept(view: SeatView, better: Move, worse: Move) -> Iterator[Reason]:
    if _is_wild(view, worse) and not _is_wild(view, better):
        yield Reason("keep_wild" if view.talon else "last_trick", worse)


def _is_wild(view: SeatView, move: Move) -> bool:
    return move != PASS and is_wild(move, view)


def _is_paired(view: SeatView, move: Move) -> bool:
    return move != PASS and sum(card[0] == move[0] for card in view.hand) > 1


def _takers(view: SeatView, lead: Card, cards: Iterable[Card]) -> int:
    return sum(takes(card, lead, view) for card in cards if card != lead)


def _still_to_play(view: SeatView, trick: Trick) -> list[int]:
    """After this seat's card, the others with cards to the round's end, and then its leader."""
    if view.deciding and view.rules.turn == "final":
        return []
    leader = trick.plays[0].seat
    seats = (*seats_to_come(view, leader), leader)
    return [seat for seat in seats if seat != view.seat and view.hand_sizes[seat]]


def _may_be_lost(view: SeatView, trick: Trick, card: Card) -> bool:
    if card not in view.takers and trick.holder not in view.side:
        return True
    rivals = set(_still_to_play(view, trick)).difference(view.side)
    return bool(rivals and _takers(view, trick.plays[0].card, unseen_cards(view)))


def _offers_four(view: SeatView, trick: Trick, move: Move) -> bool:
    """Whether the next card could be an opponent's fourth of a kind."""
    following = _still_to_play(view, trick)
    if move == PASS or view.rules.burning == "off" or not following:
        return False
    # Of three, a burner scores alone.
    if view.players == 4 and following[0] in view.side:
        return False
    lead, run = trick.plays[0], (*trick.cards[-2:], move)
    fourths = [card for card in unseen_cards(view) if is_four_of_a_kind((*run, card))]
    if following[0] != lead.seat:
        return bool(fourths)
    # The leader plays again only to turn a round that another seat holds.
    held = move in view.takers or trick.holder != lead.seat
    return held and _takers(view, lead.card, fourths) > 0
