"""Why one move is better than another, as a fact that the seat could see for itself."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, Literal

from ..cards import BURN, PASS, POINTS, Card, Move
from ..players.knowledge import burning_card, is_counted
from ..trick import Trick
from ..view import SeatView
from . import facts

ReasonKind = Literal[
    "burn",
    "complete_four",
    "avoid_four",
    "take_points",
    "turn_round",
    "take_trick",
    "take_by_rank",
    "collect",
    "press_on",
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
    "collect": "It wins the trick and its {points} points now. Another round could lose them.",
    "press_on": "It turns the round, so everyone must add another card to the trick.",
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
    """The points that lie in the trick before either move, where the sentence names them."""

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
    threats = {lead: facts.unseen_takers(view, lead) for lead in (better, worse)}
    guards = {lead: len(facts.takers_of(view, lead, view.hand)) for lead in (better, worse)}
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
    if facts.offers_four(view, trick, worse) and not facts.offers_four(view, trick, better):
        yield Reason("avoid_four", worse)
    if better in view.takers and _keeps_wild(view, better, worse):
        yield Reason("take_by_rank", worse)
    if trick.holder == view.seat:
        yield from _of_own_trick(view, trick, better, worse)
    elif trick.holder in view.side:
        yield from _of_partners_trick(view, better, worse)
    elif better in view.takers and worse not in view.takers:
        yield from _of_taking(view, trick.points)
    yield from _of_wild_kept(view, better, worse)
    if POINTS.get(worse) and not POINTS.get(better) and facts.may_be_lost(view, trick, worse):
        yield Reason("keep_points", worse)
    # Of three of a rank, a pair would stay after either move.
    if facts.held_of_rank(view, worse) == 2 and facts.held_of_rank(view, better) < 2:
        yield Reason("keep_pair", worse)


def _of_own_trick(view: SeatView, trick: Trick, better: Move, worse: Move) -> Iterator[Reason]:
    """Under `always`, the leader may turn a round that nobody has taken."""
    if worse == PASS:
        yield Reason("press_on")
    elif better == PASS and trick.points and facts.may_be_lost(view, trick, worse):
        yield Reason("collect", points=trick.points)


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
    if _keeps_wild(view, better, worse):
        yield Reason("keep_wild" if view.talon else "last_trick", worse)


def _keeps_wild(view: SeatView, better: Move, worse: Move) -> bool:
    return facts.takes_anything(view, worse) and not facts.takes_anything(view, better)
