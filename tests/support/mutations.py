"""Seeded damage to JSON values and to bytes."""

import json

NUMBERS = [0, 1, 2, 3, 4, -1, 22, 2**31, 2**53, 2**63 - 1, 2**63, -(2**63) - 1, 10**30, 10**400]
NUMBERS += [0.5, 2.0, -0.0, 1e308, float("inf"), float("nan")]
TEXTS = ["", " ", "\0", "\r\n", "\ud800", "\u202e", "ß" * 8, "٣", "²", "🂡" * 70, "x" * 5000, "*"]
TEXTS += ["{0}", "%s", "{ $name }", "<b>&", "a:b", "../..", "-1", "7h", "pass", "burn", "LESSON"]
VALUES = [*NUMBERS, *TEXTS, None, True, False, [], {}, [[]], [None], [0, 0], {"type": "ping"}]
_SPLINTERS = [bytes([byte]) for byte in b'\0\xff\xc5"\\{}[],:%&=-9 \n'] + [b"\\ud800", b"%FF"]


def mutated(value, rng):
    """A copy with one part replaced, removed, repeated or added. Most keep their JSON type."""
    if isinstance(value, dict | list) and value and rng.random() < 0.95:
        return _with_a_part_mutated(value, rng)
    if isinstance(value, str) and rng.random() < 0.7:
        cut = rng.randrange(len(value) + 1)
        splice = value[:cut] + rng.choice(TEXTS)
        return rng.choice([rng.choice(TEXTS), splice, splice + value[cut:], value.swapcase()])
    if type(value) in (int, float) and rng.random() < 0.7:
        return rng.choice([*NUMBERS, value + 1, value - 1])
    return rng.choice([*VALUES, [value]])


def _with_a_part_mutated(value, rng):
    copy = value.copy()
    places = range(len(copy)) if isinstance(copy, list) else [k for k in copy if k != "type"]
    place, chance = rng.choice(places or ["type"]), rng.random()
    if chance < 0.8:
        copy[place] = mutated(copy[place], rng)
    elif chance < 0.9:
        del copy[place]
    elif isinstance(copy, list):
        copy += [copy[place]] * rng.choice([1, 40])
    else:
        copy[rng.choice([*TEXTS, "type"])] = rng.choice(VALUES)
    return copy


def garbled(data, rng):
    start = rng.randrange(len(data) + 1)
    end = start + rng.choice([0, 0, 1, 1, 8, len(data)])
    filling = rng.choice([b"", data[start:end] * 2, rng.randbytes(2), *_SPLINTERS])
    return data[:start] + filling + data[end:]


def damaged_json(value, rng):
    if rng.random() < 0.15:
        return garbled(json.dumps(value).encode(), rng)
    return json.dumps(mutated(value, rng)).encode()
