from dataclasses import fields
from itertools import product
from random import Random

import numpy as np
import pytest

from sedma_engine import BURN, Deal, Match, Rules, seat_view, shuffled_deck
from sedma_engine.players.features import BURNINGS, Sight, encode, sight_of
from sedma_engine.players.kinds import kind_of
from sedma_engine.players.lookups import TURNS
from sedma_engine.players.simulator import Deals
from tests.engine.games import TABLES


def clumped_deck(players, rng):
    """Ranks lie close together, so that burns and long tricks are common."""
    deck = shuffled_deck(players, rng)
    place = {card[0]: rng.random() for card in deck}
    spread = rng.choice((0.1, 0.4, 100))
    deck = sorted(deck, key=lambda card: place[card[0]] + spread * rng.random())
    if rng.random() < 0.1:
        # Deal neighbours to one seat, for burns from the hand.
        deck[: 4 * players] = [deck[4 * seat + n] for n in range(4) for seat in range(players)]
    return deck


def after_burning(deal):
    return deal.play(BURN) if BURN in deal.legal_moves() else deal


def view_of(deal):
    return seat_view(Match(deal.players, deal.rules, deal.game_points, 0, deal), deal.to_move)


def assert_same_sight(simulated, inputs, place, deal):
    sight = sight_of(view_of(deal))
    for field in fields(Sight)[1:]:
        ours, theirs = getattr(simulated, field.name)[place], getattr(sight, field.name)[0]
        assert np.abs(ours.astype(float) - theirs).max() < 1e-6, (field.name, deal.moves)
    assert np.abs(inputs[place] - encode(sight)[0][0]).max() < 1e-6


@pytest.mark.sweep
@pytest.mark.parametrize(("players", "three"), TABLES)
def test_the_simulator_and_the_engine_agree_on_every_move_input_and_result(players, three):
    rng = Random(players)
    every = [Rules(21, *rules, three=three) for rules in product(TURNS, BURNINGS)]
    real = [Deal.start(players, rules, 0, clumped_deck(players, rng)) for rules in every * 10]
    deals = Deals(
        players,
        np.array([[kind_of(card, deal) for card in deal.deck] for deal in real]),
        np.array([TURNS.index(deal.rules.turn) for deal in real]),
        np.array([BURNINGS.index(deal.rules.burning) for deal in real]),
    )
    while True:
        real = [after_burning(deal) for deal in real]
        assert deals.over.tolist() == [deal.result is not None for deal in real]
        assert deals.game_points.tolist() == [list(deal.game_points) for deal in real]
        rows = np.flatnonzero(~deals.over)
        if not len(rows):
            break
        legal, sight, actions = deals.legal(rows), deals.sight(rows), []
        inputs, _ = encode(sight)
        for place, row in enumerate(rows):
            deal = real[row]
            assert deals.to_move[row] == deal.to_move
            moves = deal.legal_moves()
            assert set(np.flatnonzero(legal[place])) == {kind_of(m, deal) for m in moves}
            assert_same_sight(sight, inputs, place, deal)
            # One eager side makes for deals worth two and three game points.
            eager = deal.takers(deal.to_move) if deal.to_move % 2 == 0 else ()
            move = rng.choice(eager or moves)
            real[row] = deal.play(move)
            actions.append(kind_of(move, deal))
        deals.play(rows, np.array(actions))

    assert [tuple(np.flatnonzero(won)) for won in deals.won] == [d.result.winners for d in real]
    endings = {deal.result.reason for deal in real}
    assert len(endings) == 5 + (three == "alone"), "every kind of ending was compared"
