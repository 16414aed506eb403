"""From decoded JSON to a record: lenient about spelling, strict about meaning."""

import json
import re
from dataclasses import fields
from typing import Any

from .cards import BURN, PASS, full_deck
from .deal import check_seat
from .fairness import SALT_DIGITS, SEED_DIGITS, Proof
from .record import FORMAT, DealRecord, Record, RecordError
from .rules import Rules

_CARDS = {card.lower(): card for card in full_deck(players=4)}
_CARDS |= {f"10{card[1]}": card for card in _CARDS.values() if card[0] == "T"}
_MOVES = {**_CARDS, PASS: PASS, BURN: BURN}
_NOTATION = "a card is a rank (7 8 9 T U O K A) and a suit (h b l a)"
_RULE_NAMES = tuple(field.name for field in fields(Rules))


def parse_record(data: object, *, strict_proofs: bool = False) -> Record:
    """The record in what ``json.loads`` returned, or RecordError.

    This checks form and spelling. ``Record.replay`` checks the decks and the play.
    A deal's ``proof`` of another form is ignored as any note is, unless ``strict_proofs``.
    """
    try:
        record = _object(data, "a record")
        if _plain(_required(record, "format")) != FORMAT:
            raise ValueError(f'format must be "{FORMAT}", not {_shown(record["format"])}')
        players = _plain(_required(record, "players"))
        full_deck(players)
        leader = _plain(_required(record, "leader"))
        check_seat("leader", leader, players)
        rules = _rules(record.get("rules"))
        deals = _list(record, "deals")
    except ValueError as error:
        raise RecordError(str(error)) from error
    parsed = (_deal(deal, number, players, strict_proofs) for number, deal in enumerate(deals))
    return Record(players, leader, rules, tuple(parsed))


def _rules(data: object) -> Rules:
    given = {} if data is None else _object(data, "rules")
    for name in given:
        # Ignoring a rule would replay some other game.
        if name not in _RULE_NAMES:
            raise ValueError(f"unknown rule {_shown(name)}; the rules are {', '.join(_RULE_NAMES)}")
    return Rules(**{name: _plain(value) for name, value in given.items()})


def _deal(data: object, number: int, players: int, strict_proofs: bool) -> DealRecord:
    try:
        deal = _object(data, "a deal")
        deck, moves = _list(deal, "deck"), _list(deal, "moves")
    except ValueError as error:
        raise RecordError(str(error), number) from error
    for index, card in enumerate(deck):
        if _spelling(card) not in _CARDS:
            cause = f"card {index + 1} of the deck, {_shown(card)}, is not a card; {_NOTATION}"
            raise RecordError(cause, number)
    for index, move in enumerate(moves):
        if _spelling(move) not in _MOVES:
            cause = f"{_shown(move)} is not a card, pass or burn; {_NOTATION}"
            raise RecordError(cause, number, index)
    try:
        proof = _proof(deal.get("proof"), players)
    except ValueError as error:
        if strict_proofs:
            raise RecordError(f"the proof cannot be read: {error}", number) from error
        proof = None
    return DealRecord(
        deck=tuple(_CARDS[_spelling(card)] for card in deck),
        moves=tuple(_MOVES[_spelling(move)] for move in moves),
        proof=proof,
    )


def _proof(data: object, players: int) -> Proof | None:
    if data is None:
        return None
    proof = _object(data, "it")
    salts = _list(proof, "salts")
    if len(salts) != players:
        raise ValueError(f"salts must have an entry for each of {players} seats, not {len(salts)}")
    return Proof(
        commitment=_hex(_required(proof, "commitment"), "commitment", SEED_DIGITS),
        seed=_hex(_required(proof, "seed"), "seed", SEED_DIGITS),
        salts=tuple(
            "" if _plain(salt) in ("", None) else _hex(salt, "a salt", SALT_DIGITS)
            for salt in salts
        ),
    )


def _hex(value: object, name: str, digits: int) -> str:
    if not re.fullmatch(f"[0-9a-f]{{{digits}}}", _spelling(value)):
        raise ValueError(f"{name} must be {digits} hexadecimal digits, not {_shown(value)}")
    return _spelling(value)


def _object(data: object, name: str) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise ValueError(f"{name} must be a JSON object, not {_shown(data)}")
    return data


def _required(data: dict[str, Any], key: str) -> Any:
    if key not in data:
        raise ValueError(f'"{key}" is missing')
    return data[key]


def _list(data: dict[str, Any], key: str) -> list[Any]:
    value = _required(data, key)
    if not isinstance(value, list):
        raise ValueError(f"{key} must be a list, not {_shown(value)}")
    return value


def _plain(value: Any) -> Any:
    """The value without differences that mean nothing: letter case, padding, 2.0 for 2."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return _spelling(value) if isinstance(value, str) else value


def _spelling(value: object) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def _shown(value: object) -> str:
    """The value as a message may quote it: short, and with no control characters."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, ensure_ascii=not str(value).isprintable(), default=repr)
    return text if len(text) <= 40 else f"{text[:37]}..."
