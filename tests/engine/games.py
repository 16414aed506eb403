"""Games to test with: worked examples, positions set up by their hands, and seeded random play."""

import json
from itertools import product
from pathlib import Path
from random import Random

import pytest

from sedma_engine import BURN, DealRecord, Match, Record, Rules, full_deck, shuffled_deck

EXAMPLES_FILE = Path(__file__).with_name("worked_examples.jsonl")
EXAMPLES = [json.loads(line) for line in EXAMPLES_FILE.read_text().splitlines()]

TURNS, BURNINGS = ("answered", "final", "always"), ("ends", "bonus", "off")
TABLES = ((2, "red_king"), (3, "red_king"), (3, "alone"), (4, "red_king"))


def _tables(forms):
    return pytest.mark.parametrize(
        ("players", "rules"),
        [
            pytest.param(
                players,
                Rules(3, turn, burning, three=three),
                id=f"{players}-{turn}-{burning}" + "-alone" * (three == "alone"),
            )
            for (players, three), turn, burning in forms
        ],
    )


every_combination_of_rules = _tables(product(TABLES, TURNS, BURNINGS))
# All combinations would cost twice as much, so `always` and `alone` get a sample.
every_kind_of_table = _tables(
    [
        *product(((players, "red_king") for players in (2, 3, 4)), TURNS[:2], BURNINGS),
        ((2, "red_king"), "always", "ends"),
        ((3, "red_king"), "always", "off"),
        ((4, "red_king"), "always", "bonus"),
        ((3, "alone"), "answered", "ends"),
        ((3, "alone"), "final", "bonus"),
        ((3, "alone"), "always", "off"),
    ]
)


def position(*hands, moves="", **rules):
    """A match that seat 0 leads with these hands, as "7h Tb 9a Kl", after these moves."""
    dealt = [card for cards in zip(*map(str.split, hands), strict=True) for card in cards]
    deck = dealt + [card for card in full_deck(len(hands)) if card not in dealt]
    score = [0] * len(hands)
    return Match.resume(len(hands), Rules(**rules), score, 0, 0, deck, moves.split())


def record_of(match):
    """The record of a match that is in its first deal."""
    deal = match.deal
    return Record(match.players, deal.leader, match.rules, (DealRecord(deal.deck, deal.moves),))


def random_match(players, rules, seed):
    """Every state of one match. Half of the decks are barely shuffled, so that burns are common."""
    rng = Random(seed)

    def deck():
        if rng.random() < 0.5:
            return shuffled_deck(players, rng)
        return sorted(full_deck(players), key=lambda card: ord(card[0]) + rng.uniform(0, 3))

    match = Match.start(players, rules, rng.randrange(players), deck())
    yield match
    while not match.winners:
        if match.deal.result:
            match = match.next_deal(deck())
        else:
            match = match.play(rng.choice(match.deal.legal_moves()))
        yield match


def random_states(players, rules, matches=10):
    return (match for seed in range(matches) for match in random_match(players, rules, seed))


def points_of(cards):
    return sum(10 for card in cards if card[0] in "TA")


def played_cards(deal):
    tricks = (*deal.tricks, deal.trick) if deal.trick else deal.tricks
    return [card for trick in tricks for card in trick.cards]


def with_unseen_cards_rearranged(match, seat, rng):
    """The same moves from another deck, which differs only in cards that the seat has not seen."""
    deal = match.deal
    seen = {*deal.hands[seat], *deal.moves}
    if BURN in deal.moves:
        seen.update(deal.burns[-1].cards)
    unseen = [card for card in deal.deck if card not in seen]
    rng.shuffle(unseen)
    deck = [card if card in seen else unseen.pop() for card in deal.deck]
    before = match.score_before_deal
    return Match.resume(
        match.players, match.rules, before, match.number, deal.leader, deck, deal.moves
    )
