"""A deal for each way in which one can end, found by seeded play of the real engine."""

from functools import cache
from random import Random

from sedma_engine import BURN, Match, Rules, shuffled_deck

TABLES = [
    (players, Rules(turn=turn, burning=burning, three=three))
    for players, three in ((2, "red_king"), (3, "red_king"), (3, "alone"), (4, "red_king"))
    for turn in ("answered", "final", "always")
    for burning in ("ends", "bonus", "off")
]


def ways_to_end(players, rules):
    ways = {"more_points", "all_points", "every_trick"}
    if rules.three == "alone":
        ways |= {"level", "tie"}
    if rules.burning != "off":
        ways.add("hand_burn")
    # Under `final`, a trick of two players has three cards at most.
    if (players, rules.turn) != (2, "final"):
        bonus = {"bonus_to_winner", "bonus_to_loser", "bonus_then_hand_burn"}
        ways |= {"ends": {"trick_burn"}, "bonus": bonus, "off": set()}[rules.burning]
    return ways


@cache
def endings(players, rules):
    """By way, a match whose first deal has ended in it."""
    found, wanted = {}, ways_to_end(players, rules)
    for seed in range(3000):
        rng = Random(seed)
        play = STYLES.get(min(wanted - found.keys()), _at_random)
        match = play(players, rules, rng)
        found.setdefault(_way(match.deal), match)
        if found.keys() == wanted:
            return found
    raise LookupError(f"{players} players, {rules}: {found.keys() ^ wanted}")


def _way(deal):
    result = deal.result
    if deal.rules.burning == "bonus" and deal.burns and not deal.burns[0].from_hand:
        if result.reason == "hand_burn":
            return "bonus_then_hand_burn"
        return "bonus_to_winner" if deal.burns[0].seat in result.winners else "bonus_to_loser"
    return "level" if deal.rules.three == "alone" and len(result.winners) == 2 else result.reason


def _played(match, rng, liked):
    while (deal := match.deal).to_move is not None:
        moves = deal.legal_moves()
        wanted = [move for move in moves if liked(deal, move)]
        match = match.play(BURN if BURN in moves else rng.choice(wanted or moves))
    return match


def _at_random(players, rules, rng):
    match = Match.start(players, rules, 0, shuffled_deck(players, rng))
    return _played(match, rng, lambda deal, move: True)


def _one_sided(players, rules, rng):
    """All seats search together for a line on which seat 0 loses no points, or even no trick."""
    least, steps = rng.choice((0, 10)), iter(range(150))

    def search(match):
        deal = match.deal
        last = deal.tricks[-1] if deal.tricks else None
        if deal.burns or (last and last.holder != 0 and last.points >= least):
            return None
        if deal.result:
            return match
        moves = rng.sample(deal.legal_moves(), len(deal.legal_moves()))
        lines = (search(match.play(move)) for move, _ in zip(moves, steps, strict=False))
        return next(filter(None, lines), None)

    # Seat 0 starts with three sevens, and the fourth is dealt too, so that it can be spent early.
    deck = [card for card in shuffled_deck(players, rng) if card[0] != "7"]
    for place, suit in zip((0, 1, players, 2 * players), "hbla", strict=True):
        deck.insert(place, f"7{suit}")
    return search(Match.start(players, rules, 0, deck)) or _at_random(players, rules, rng)


def _burning(players, rules, rng):
    """The first four cards are the kings, and seat 0 often collects the obers."""
    deck = sorted(shuffled_deck(players, rng), key=lambda card: card[0] != "K")
    if rng.random() < 0.5:
        own = [place for place in range(4, 4 * players) if place % players == 0]
        places = [*own, *rng.sample(range(4 * players, 6 * players), 4 - len(own))]
        deck = [card for card in deck if card[0] != "O"]
        for place, suit in zip(sorted(places), "hbla", strict=True):
            deck.insert(place, f"O{suit}")

    def liked(deal, move):
        kings = any(card[0] == "K" for card in deal.hands[deal.to_move])
        return move[0] == "K" if kings else move[0] != "O"

    return _played(Match.start(players, rules, 0, deck), rng, liked)


# The rare endings are helped along.
STYLES = {"all_points": _one_sided, "every_trick": _one_sided} | dict.fromkeys(
    ("trick_burn", "bonus_to_winner", "bonus_to_loser", "bonus_then_hand_burn"), _burning
)
