"""Cards and moves, which are plain strings: rank then suit, as in ``7h`` or ``Tb``."""

from random import Random
from typing import Final, TypeAlias

from .rules import Game, has_red_king

Card: TypeAlias = str
Move: TypeAlias = str

PASS: Final = "pass"
BURN: Final = "burn"

RANKS: Final = "789TUOKA"
SUITS: Final = "hbla"
SEVEN: Final = "7"
RED_KING: Final = "Kh"

_ALL_CARDS = tuple(rank + suit for rank in RANKS for suit in SUITS)
_DECKS = {
    2: _ALL_CARDS,
    3: tuple(card for card in _ALL_CARDS if card not in ("8b", "9b")),
    4: _ALL_CARDS,
}
POINTS: Final = {card: 10 if card[0] in "TA" else 0 for card in _ALL_CARDS}
_TAKING = {led: frozenset(c for c in _ALL_CARDS if c[0] in (led[0], SEVEN)) for led in _ALL_CARDS}
_TAKING_WITH_RED_KING = {led: cards | {RED_KING} for led, cards in _TAKING.items()}


def full_deck(players: int) -> tuple[Card, ...]:
    """Every card in play at a table of this size, in a fixed order."""
    if type(players) is not int or players not in _DECKS:
        raise ValueError(f"players must be 2, 3 or 4, not {players!r:.40}")
    return _DECKS[players]


def shuffled_deck(players: int, rng: Random) -> tuple[Card, ...]:
    """A shuffled deck, top card first. For a real game, pass ``random.SystemRandom()``."""
    deck = list(full_deck(players))
    rng.shuffle(deck)
    return tuple(deck)


def check_deck(players: int, deck: tuple[Card, ...]) -> None:
    """Raise ValueError, naming the cards at fault, unless this is one whole deck."""
    whole = full_deck(players)
    if len(deck) == len(whole) and set(deck) == set(whole):
        return
    faults = {
        "lacks": [card for card in whole if card not in deck],
        "repeats": [card for card in whole if deck.count(card) > 1],
        "must not have": [card for card in dict.fromkeys(deck) if card not in whole],
    }
    causes = " and ".join(f"{verb} {', '.join(cards)}" for verb, cards in faults.items() if cards)
    raise ValueError(f"the deck {causes}; {players} players use {len(whole)} different cards")


def is_wild(card: Card, game: Game) -> bool:
    """Whether the card takes any trick: a seven or, where it has a part, the red king."""
    return card[0] == SEVEN or (card == RED_KING and has_red_king(game))


def takes(card: Card, led: Card, game: Game) -> bool:
    """Whether the card takes a trick that began with ``led``."""
    return card[0] == led[0] or is_wild(card, game)


def taking_cards(led: Card, game: Game) -> frozenset[Card]:
    """Every card that takes a trick which began with ``led``."""
    return _TAKING_WITH_RED_KING[led] if has_red_king(game) else _TAKING[led]


def is_four_of_a_kind(cards: tuple[Card, ...]) -> bool:
    return len(cards) == 4 and cards[0][0] == cards[1][0] == cards[2][0] == cards[3][0]
