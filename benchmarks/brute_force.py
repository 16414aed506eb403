"""Exact answers found on the engine alone, to hold the solver and the coach to."""

from collections import Counter
from dataclasses import replace
from itertools import islice, permutations

from sedma_engine import Deal, Move
from sedma_engine.players.position import margins
from sedma_engine.rules import has_red_king


def exact_values(deal: Deal) -> dict[Move, float]:
    """Each move's mean margin for the seat on turn, over every order of the unseen cards."""
    seat = deal.to_move
    assert seat is not None
    hidden = [card for other, hand in enumerate(deal.hands) if other != seat for card in hand]
    worlds: Counter[Deal] = Counter()
    for order in permutations([*hidden, *deal.talon]):
        cards = iter(order)
        hands = tuple(
            hand if other == seat else tuple(sorted(islice(cards, len(hand))))
            for other, hand in enumerate(deal.hands)
        )
        talon, solo = tuple(cards), deal.solo
        if has_red_king(deal) and "Kh" in order:
            solo = next((other for other, hand in enumerate(hands) if "Kh" in hand), None)
        worlds[replace(deal, hands=hands, talon=talon, solo=solo)] += 1
    return {
        move: sum(ways * outcome(world.play(move))[seat] for world, ways in worlds.items())
        / worlds.total()
        for move in deal.legal_moves()
    }


def outcome(deal: Deal) -> tuple[float, ...]:
    """The margins after best play with open hands, found by trying every line."""
    if deal.result:
        return margins(deal.result.game_points)
    outcomes = [outcome(deal.play(move)) for move in deal.legal_moves()]
    return max(outcomes, key=lambda by_seat: (by_seat[deal.to_move], by_seat))
